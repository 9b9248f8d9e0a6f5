#include "transport/HttpReader.h"

#include "base/Text.h"

#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/parser.hpp>

namespace mayfly {
namespace {

namespace http = boost::beast::http;

/// Under 64 KiB, at which Beast throws on a field.
constexpr size_t longestHead = 60 * kib;

template <class Text>
std::string copyOf(const Text& text)
{
    return {text.data(), text.size()};
}

template <class Parser>
Result<Head> headOf(const Parser& parser)
{
    const auto& message = parser.get();
    Head head{.chunked = parser.chunked(), .hasBody = !parser.is_done(), .isHttp10 = message.version() < 11};
    head.keepAlive = parser.keep_alive() && !head.isHttp10;
    if (const auto length = parser.content_length())
        head.length = *length;
    if constexpr (Parser::is_request::value) {
        head.method = copyOf(message.method_string());
        head.target = copyOf(message.target());
    } else {
        head.status = static_cast<int>(message.result_int());
        head.reason = copyOf(message.reason());
        if (head.status < 100)
            return refuse("bad status");
    }
    for (const auto& field : message)
        head.fields.push_back({copyOf(field.name_string()), copyOf(field.value())});

    // Beast passes over codings that it does not know, which the next reader might not.
    if (lowerCase(join(head.values("Transfer-Encoding"))) != (head.chunked ? "chunked" : ""))
        return refuse("its Transfer-Encoding is not plain chunks");
    for (const char* ofThisHop : {"Connection", "Content-Length", "Keep-Alive", "Proxy-Connection", "TE",
                                  "Trailer", "Transfer-Encoding"})
        head.remove(ofThisHop);
    return head;
}

} // namespace

struct HttpReader::Parsers {
    std::optional<http::request_parser<http::buffer_body>> request;
    std::optional<http::response_parser<http::buffer_body>> response;
};

HttpReader::HttpReader(Peer& peer, ChunkSink witness)
    : m_peer(peer)
    , m_witness(std::move(witness))
    , m_parsers(std::make_unique<Parsers>())
{
}

HttpReader::~HttpReader() = default;

Result<std::optional<Head>> HttpReader::request()
{
    return readHead(m_parsers->request.emplace());
}

Result<std::optional<Head>> HttpReader::response(const Head& request)
{
    m_parsers->response.emplace().skip(request.method == "HEAD");
    return readHead(*m_parsers->response);
}

Status HttpReader::body(const ChunkSink& sink)
{
    return m_parsers->request ? readBody(*m_parsers->request, sink) : readBody(*m_parsers->response, sink);
}

Status HttpReader::rest(const ChunkSink& sink)
{
    while (holdsBytes() || TRY(readMore())) {
        const std::string bytes = std::exchange(m_unparsed, {});
        TRY(show(bytes));
        TRY(sink(bytes));
    }
    return {};
}

template <class Parser>
Result<std::optional<Head>> HttpReader::readHead(Parser& parser)
{
    if (!holdsBytes() && !TRY(readMore()))
        return std::nullopt;
    parser.header_limit(longestHead);
    parser.body_limit(std::numeric_limits<uint64_t>::max());
    for (size_t size = 0; !parser.is_header_done();) {
        const std::string parsed = TRY(advance(parser));
        TRY(show(parsed));
        if (size += parsed.size(); size > longestHead)
            return refuse("its head is longer than {}", sizeInWords(longestHead));
    }
    return TRY(headOf(parser));
}

template <class Parser>
Status HttpReader::readBody(Parser& parser, const ChunkSink& sink)
{
    std::string room(parser.is_done() ? 0 : longestHead, '\0');
    auto& unfilled = parser.get().body();
    while (!parser.is_done()) {
        unfilled.data = room.data();
        unfilled.size = room.size();
        const std::string parsed = TRY(advance(parser));
        if (const std::string_view part(room.data(), room.size() - unfilled.size); !part.empty()) {
            TRY(show(part));
            TRY(sink(part));
        } else if (parsed.find_first_of(";:") != std::string::npos) {
            TRY(show(parsed));
        }
    }
    return {};
}

/// Gives the bytes that the parser took, which may be none yet.
template <class Parser>
Result<std::string> HttpReader::advance(Parser& parser)
{
    boost::beast::error_code error = http::error::need_more;
    const size_t count = holdsBytes() ? parser.put(boost::asio::buffer(m_unparsed), error) : 0;
    if (error && error != http::error::need_more)
        return refuse("{}", error.message());
    if (error && count == 0 && !TRY(readMore())) {
        if (!parser.is_header_done() || !parser.need_eof())
            return fail("it ended early");
        parser.put_eof(error);
    }
    std::string parsed = m_unparsed.substr(0, count);
    m_unparsed.erase(0, count);
    return parsed;
}

Result<bool> HttpReader::readMore()
{
    if (m_unparsed.size() >= longestHead)
        return refuse("its head is longer than {}", sizeInWords(longestHead));
    const std::string more = TRY(m_peer.read(longestHead - m_unparsed.size()));
    m_unparsed += more;
    return !more.empty();
}

Status HttpReader::show(std::string_view bytes) const
{
    return m_witness && !bytes.empty() ? m_witness(bytes) : Status();
}

} // namespace mayfly
