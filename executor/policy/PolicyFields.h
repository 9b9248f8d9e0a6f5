#pragma once

#include "policy/Policy.h"

#include <span>
#include <variant>

/// The one description of a policy's fields. Validation, the editor, the comparison, `describe`, the JSON
/// Schema and the reference page are all made from it.
namespace mayfly {

namespace field {

enum class Section {
    General,
    Runtime,
    Provider,
    Limits,
    Workspace,
    Identity,
    Network,
    Secrets,
    Behaviour,
    Evidence,
    Loosenings
};

/// In which direction a field lets more happen: a higher number, a longer list, a later choice or date, or
/// `true`. Texts have no order, so any other one may be the looser.
enum class Looser { WithMore, WithLess, WithAnother, Neither };

enum class Unit { Count, Bytes, Mib, Seconds };

/// One way to write an amount: `factor` of the field's own unit.
struct Scale {
    std::string_view name;
    int64_t factor = 1;
};

/// From the smallest. A count has none.
std::vector<Scale> scalesOf(Unit unit);
/// The largest in which the amount is a whole number.
Scale bestScale(int64_t amount, Unit unit);
/// Exactly, so that two amounts never read the same: "90 s", "2 min", "1025 MiB".
std::string amountInWords(int64_t amount, Unit unit);

/// What a piece of text must look like.
struct Form {
    /// Follows "must be".
    std::string_view requirement;
    /// The same for JSON Schema.
    std::string_view pattern;
    bool (*accepts)(std::string_view);
    /// Where there is more to say than the requirement: why a text is not accepted, and the cure.
    Status (*explain)(std::string_view) = nullptr;
};

extern const Form anyText;
extern const Form plainName;
extern const Form imageDigest;
extern const Form moment;
extern const Form variableName;
extern const Form variablePattern;
extern const Form variableValue;
extern const Form someText;
extern const Form listableHost;
extern const Form secretHeader;
extern const Form namespaceName;
extern const Form runtimeClassName;
extern const Form pinnedImage;

struct Amount {
    int64_t least = 0;
    int64_t most = 0;
    Unit unit = Unit::Count;
};

struct Switch {};

struct Text {
    const Form* form = &anyText;
};

/// A date or a time, or null for never.
struct Expiry {};

/// One of the options, which go from the strictest to the loosest.
struct Choice {
    std::vector<std::string> options;
};

/// Any number of the options.
struct Choices {
    std::vector<std::string> options;
};

struct Names {
    const Form* form = &plainName;
};

struct Variables {};

struct Loosenings {};

/// One member of a record.
struct Part {
    std::string_view key;
    std::string_view label;
    std::variant<Amount, Switch, Text> kind;
    std::string_view help;
    /// In JSON. Empty if it must be given.
    std::string_view usual;
    /// The editor gives it a line of its own.
    bool isLong = false;
};

/// A list of objects that have the same parts.
struct Records {
    std::vector<Part> parts;
    int64_t most = 0;
};

struct Exceptions : Records {};
struct Grants : Records {};

using Kind = std::variant<Amount, Switch, Text, Expiry, Choice, Choices, Names, Variables, Loosenings,
                          Exceptions, Grants>;

} // namespace field

struct PolicyField {
    /// Its place in the document, such as `limits.memory_mib`.
    std::string_view key;
    field::Section section{};
    std::string_view label;
    field::Kind kind;
    field::Looser looser = field::Looser::Neither;
    /// One line.
    std::string_view help;
    /// What only the reference and the tooltip say.
    std::string_view detail;
    bool required = false;
};

struct PolicySection {
    field::Section id{};
    std::string_view title;
    /// What holds whatever its fields say.
    std::string_view note;
};

/// In the order of their sections.
std::span<const PolicyField> policyFields();
std::span<const PolicySection> policySections();

/// Empty unless the field is a list of records.
std::span<const field::Part> partsOf(const PolicyField& field);

/// The keys of the fields that can be looser or stricter.
std::vector<std::string> loosenableKeys();

/// The keys directly inside a group such as `limits`, or inside the document if `group` is empty.
std::vector<std::string> keysIn(std::string_view group);
/// "limits.vcpus" for `vcpus` in `limits`.
std::string placeOf(std::string_view group, std::string_view key);
/// Null unless a field has this key.
const PolicyField* fieldAt(std::string_view key);

} // namespace mayfly
