#pragma once

#include "transport/Head.h"
#include "transport/Peer.h"

namespace mayfly {

/// One peer's HTTP/1 messages, in bounded memory. Each head is followed by a call of `body`. An error that is
/// a refusal means that the bytes are not such HTTP; it never quotes them.
class HttpReader {
public:
    /// `witness` is shown every byte before it is used, but for the sizes of chunks.
    explicit HttpReader(Peer& peer, ChunkSink witness = nullptr);
    ~HttpReader();

    /// Empty if the peer ended between messages.
    Result<std::optional<Head>> request();
    Result<std::optional<Head>> response(const Head& request);
    /// Without its framing. Trailers and chunks' extensions are dropped.
    Status body(const ChunkSink& sink);

    /// All that is left, unparsed.
    Status rest(const ChunkSink& sink);
    [[nodiscard]] bool holdsBytes() const { return !m_unparsed.empty(); }

private:
    struct Parsers;

    template <class Parser>
    Result<std::optional<Head>> readHead(Parser& parser);
    template <class Parser>
    Status readBody(Parser& parser, const ChunkSink& sink);
    template <class Parser>
    Result<std::string> advance(Parser& parser);
    Result<bool> readMore();
    Status show(std::string_view bytes) const;

    Peer& m_peer;
    ChunkSink m_witness;
    std::string m_unparsed;
    std::unique_ptr<Parsers> m_parsers;
};

} // namespace mayfly
