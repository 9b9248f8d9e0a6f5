#include "broker/Answer.h"

namespace mayfly::broker {
namespace {

struct ProblemBody {
    std::string type;
    std::string title;
    int64_t status = 0;
    std::string detail;
    MAYFLY_FIELDS(type, title, status, detail)
};

std::pair<int, const char*> statusOf(Problem problem)
{
    switch (problem) {
    case Problem::Tls:
    case Problem::Malformed:
        return {400, "Bad Request"};
    case Problem::UnknownCertificate:
    case Problem::WrongCredential:
    case Problem::WrongTenant:
        return {403, "Forbidden"};
    case Problem::NotFound:
        return {404, "Not Found"};
    case Problem::WrongMethod:
        return {405, "Method Not Allowed"};
    case Problem::TooSlow:
        return {408, "Request Timeout"};
    case Problem::StaleManifest:
    case Problem::StalePolicy:
    case Problem::RequestIdReused:
        return {409, "Conflict"};
    case Problem::OutputExpired:
        return {410, "Gone"};
    case Problem::TooLarge:
        return {413, "Content Too Large"};
    case Problem::WrongMediaType:
        return {415, "Unsupported Media Type"};
    case Problem::QueueFull:
        return {429, "Too Many Requests"};
    case Problem::NoReceipt:
    case Problem::CleanupNotProven:
        return {500, "Internal Server Error"};
    case Problem::Unavailable:
        break;
    }
    return {503, "Service Unavailable"};
}

Answer answerOfText(std::string_view mediaType, std::string text)
{
    const int64_t length = std::ssize(text);
    return Answer::of(mediaType, length,
                      [whole = std::move(text)](const ChunkSink& sink) { return sink(whole); });
}

} // namespace

Answer Answer::of(std::string_view mediaType, int64_t length, std::function<Status(const ChunkSink&)> body)
{
    Head head{.status = 200, .reason = "OK", .length = length};
    head.fields = {{"Content-Type", std::string(mediaType)},
                   {"Cache-Control", "no-store"},
                   {"X-Content-Type-Options", "nosniff"}};
    return {std::move(head), std::move(body)};
}

Answer Answer::ofJson(std::string text)
{
    return answerOfText(jsonType, std::move(text));
}

Answer Answer::refusing(Refusal refusal)
{
    const auto [status, reason] = statusOf(refusal.problem);
    refusal.detail = printable(refusal.detail.substr(0, 500));
    const ProblemBody body{fmt::format("urn:mayfly:problem:{}", nameOf(refusal.problem)), reason, status,
                           refusal.detail};
    Answer answer = answerOfText(problemType, json::encode(body));
    answer.head.status = status;
    answer.head.reason = reason;
    if (refusal.problem == Problem::QueueFull)
        answer.head.fields.push_back({"Retry-After", "2"});
    answer.refusal = std::move(refusal);
    return answer;
}

Status Answer::sendTo(Peer& client) const
{
    TRY(client.write(head.text()));
    return body([&](std::string_view part) -> Status {
        for (size_t sent = 0; sent < part.size(); sent += chunkBytes)
            TRY(client.write(part.substr(sent, chunkBytes)));
        return {};
    });
}

} // namespace mayfly::broker
