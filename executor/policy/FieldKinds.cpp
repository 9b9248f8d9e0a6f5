#include "base/Sha256.h"
#include "base/Time.h"
#include "policy/Hosts.h"
#include "policy/PolicyFields.h"

namespace mayfly::field {
namespace {

Status checkSecretHeader(std::string_view text)
{
    const std::string name = lowerCase(text);
    if (name.empty() || name.size() > 64 ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
        return refuse("must be a header's name, not \"{}\"", printable(text.substr(0, 80)))
            .withCure("Write only the name, such as Authorization. The tool writes any word such as Bearer.");
    constexpr auto framing = std::to_array<std::string_view>(
        {"host", "connection", "keep-alive", "proxy-connection", "proxy-authorization", "upgrade", "expect",
         "te", "trailer", "transfer-encoding", "accept-encoding", "range"});
    if (contains(framing, name) || name.starts_with("content-"))
        return refuse("is {}, which frames or routes a request and cannot carry a secret", text);
    return {};
}

bool isDnsLabel(std::string_view text)
{
    return !text.empty() && text.size() < 64 && !text.starts_with('-') && !text.ends_with('-') &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

bool isPinnedImage(std::string_view text)
{
    const size_t at = text.find('@');
    const auto isOfName = [](unsigned char each) {
        return std::isalnum(each) != 0 || contains(std::string_view("._:/-"), each);
    };
    return at > 0 && at < 256 && std::ranges::all_of(text.substr(0, at), isOfName) &&
           imageDigest.accepts(text.substr(at + 1));
}

} // namespace

const Form anyText{"text", "", [](std::string_view) { return true; }};

const Form plainName{"1 to 64 letters, digits and ._:- and begin with a letter or digit",
                     "^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$",
                     [](std::string_view text) { return checkName("", text).has_value(); }};

const Form imageDigest{
    "sha256: and 64 lower-case hex digits", "^sha256:[0-9a-f]{64}$",
    [](std::string_view text) { return text.starts_with("sha256:") && isSha256Hex(text.substr(7)); }};

const Form moment{"a date such as 2030-01-31, or a time such as 2030-01-31T12:00:00Z",
                  "^[0-9]{1,4}-[0-9]{1,2}-[0-9]{1,2}(T.+)?$",
                  [](std::string_view text) { return parseTimestamp(text).has_value(); }};

const Form variableName{"letters, digits and _ and not begin with a digit", "^[A-Za-z_][A-Za-z0-9_]*$",
                        isVariableName};

const Form variablePattern{
    "a variable's name, the start of one followed by *, or * alone", R"(^(\*|[A-Za-z_][A-Za-z0-9_]*\*?)$)",
    [](std::string_view text) {
        return text == "*" || isVariableName(text.substr(0, text.size() - (text.ends_with('*') ? 1 : 0)));
    }};

const Form variableValue{"text without a NUL byte", R"(^[^\u0000]*$)",
                         [](std::string_view text) { return !contains(text, '\0'); }};

const Form someText{"text that is not blank", R"(\S)",
                    [](std::string_view text) { return !trimmed(text).empty(); }};

const Form listableHost{"one host's name or address, without a wildcard",
                        R"(^([A-Za-z0-9_.-]+|\[?[0-9A-Fa-f.]*:[0-9A-Fa-f.]*:[0-9A-Fa-f:.]*\]?)$)",
                        [](std::string_view text) { return checkListable(text).has_value(); }, checkListable};

const Form secretHeader{
    "the name of a header that does not frame or route a request", "^[A-Za-z0-9_-]{1,64}$",
    [](std::string_view text) { return checkSecretHeader(text).has_value(); }, checkSecretHeader};

const Form namespaceName{"1 to 63 lower-case letters, digits and inner hyphens",
                         "^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$", isDnsLabel};

const Form runtimeClassName{namespaceName.requirement, "^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?)?$",
                            [](std::string_view text) { return text.empty() || isDnsLabel(text); }};

const Form pinnedImage{"an image's name followed by @ and its digest",
                       "^([A-Za-z0-9._:/-]{1,255}@sha256:[0-9a-f]{64})?$",
                       [](std::string_view text) { return text.empty() || isPinnedImage(text); }};

std::vector<Scale> scalesOf(Unit unit)
{
    switch (unit) {
    case Unit::Bytes:
        return {{"bytes", 1}, {"KiB", kib}, {"MiB", mib}, {"GiB", gib}};
    case Unit::Mib:
        return {{"MiB", 1}, {"GiB", gib / mib}};
    case Unit::Seconds:
        return {{"s", 1}, {"min", 60}, {"h", 3600}};
    case Unit::Count:
        break;
    }
    return {};
}

Scale bestScale(int64_t amount, Unit unit)
{
    Scale best;
    for (const Scale& scale : scalesOf(unit)) {
        if (scale.factor == 1 || (amount != 0 && amount % scale.factor == 0))
            best = scale;
    }
    return best;
}

std::string amountInWords(int64_t amount, Unit unit)
{
    const Scale scale = bestScale(amount, unit);
    return std::string(trimmed(fmt::format("{} {}", amount / scale.factor, scale.name)));
}

} // namespace mayfly::field
