#include "gateway/Vault.h"

#include "base/Text.h"
#include "policy/Hosts.h"
#include "trust/Base64.h"

namespace mayfly::gateway {
namespace {

bool putIn(std::string& text, const Loan& loan)
{
    const size_t at = text.find(loan.placeholder);
    if (at != std::string::npos)
        text.replace(at, loan.placeholder.size(), loan.value);
    return at != std::string::npos;
}

bool putInBasicCredentials(std::string& value, const Loan& loan)
{
    const std::vector<std::string> words = split(value, " ");
    if (words.size() != 2 || lowerCase(words[0]) != "basic")
        return false;
    std::optional<std::string> credentials = fromBase64(words[1]);
    if (!credentials || !putIn(*credentials, loan))
        return false;
    value = words[0] + " " + toBase64(*credentials);
    return true;
}

} // namespace

Vault::Vault(std::vector<Loan> loans)
    : m_loans(std::move(loans))
{
    for (const Loan& loan : m_loans)
        std::ranges::move(Scrubber::spellingsOf(loan.value), std::back_inserter(m_spellings));
}

std::vector<std::string> Vault::substitute(Head& request, const std::string& host) const
{
    std::vector<std::string> names;
    for (const Loan& loan : m_loans) {
        if (!isSameHost(loan.lease.host, host))
            continue;
        for (Head::Field& field : request.fields) {
            if (lowerCase(field.name) == lowerCase(loan.lease.header) &&
                (putIn(field.value, loan) || putInBasicCredentials(field.value, loan))) {
                names.push_back(loan.lease.secret);
                break;
            }
        }
    }
    return names;
}

void Vault::askForPlainAnswer(Head& request) const
{
    if (m_loans.empty())
        return;
    for (const char* name : {"Accept-Encoding", "If-Range", "Range", "Request-Range"})
        request.remove(name);
    request.fields.push_back({"Accept-Encoding", "identity"});
}

Status Vault::screen(Head& response) const
{
    if (m_loans.empty())
        return {};
    constexpr int partialContent = 206;
    std::vector<std::string> codings = response.members("Content-Encoding");
    std::erase(codings, "identity");
    if (response.hasBody && (response.status == partialContent || !codings.empty()))
        return fail("the response is withheld: it is {}, and so cannot be searched for leased secrets",
                    codings.empty() ? "partial" : "compressed");

    Scrubber each = scrubber();
    response.reason = each.finish(response.reason);
    for (Head::Field& field : response.fields)
        field = {each.finish(field.name), each.finish(field.value)};
    return {};
}

} // namespace mayfly::gateway
