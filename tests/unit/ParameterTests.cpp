#include "Checks.h"
#include "mcp/Parameters.h"

namespace mayfly::mcp {
namespace {

using Kind = Parameter::Kind;

TEST(Parameters, ASchemaAsServersWriteItBecomesFields)
{
    const std::vector<Parameter> fields = parametersOf(R"({
        "$defs": {"Unit": {"enum": ["km", "mi"], "type": "string"}},
        "properties": {
            "anything": {}, "limit": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": null},
            "loud": {"type": "boolean"}, "note": {"type": ["string", "null"]}, "to": {"type": "string"},
            "from": {"type": "number", "description": "Where"}, "unit": {"$ref": "#/$defs/Unit"},
            "either": {"type": ["string", "number"]}, "odd": 7},
        "required": ["to", "from", "absent"]})");
    std::vector<std::tuple<std::string, Kind, bool>> seen;
    seen.reserve(fields.size());
    for (const Parameter& field : fields)
        seen.emplace_back(field.name, field.kind, field.required);
    EXPECT_EQ(seen, (decltype(seen){{"to", Kind::Text, true},
                                    {"from", Kind::Number, true},
                                    {"anything", Kind::Json, false},
                                    {"either", Kind::Json, false},
                                    {"limit", Kind::Integer, false},
                                    {"loud", Kind::Choice, false},
                                    {"note", Kind::Text, false},
                                    {"odd", Kind::Json, false},
                                    {"unit", Kind::Choice, false}}));
    EXPECT_EQ(fields.at(1).description, "Where");
    EXPECT_EQ(fields.back().choices, (std::vector<std::string>{R"("km")", R"("mi")"}));
    EXPECT_TRUE(parametersOf("[1]").empty());
}

TEST(Parameters, WhatIsTypedBecomesJsonOrIsRefusedByName)
{
    const auto valueOf = [](Kind kind, bool required, std::string_view typed) {
        const auto value = Parameter{"n", kind, required}.valueOf(typed);
        return value ? value->value_or("left out") : value.error().message;
    };
    EXPECT_EQ(valueOf(Kind::Text, true, R"( a"b )"), R"(" a\"b ")");
    EXPECT_EQ(valueOf(Kind::Text, true, ""), R"("")");
    EXPECT_EQ(valueOf(Kind::Text, false, ""), "left out");
    EXPECT_EQ(valueOf(Kind::Integer, false, " "), "left out");
    EXPECT_EQ(valueOf(Kind::Integer, true, " "), "n needs a value");
    EXPECT_EQ(valueOf(Kind::Integer, true, " 12 "), "12");
    EXPECT_EQ(valueOf(Kind::Integer, true, "1.5"), "n must be a whole number");
    EXPECT_EQ(valueOf(Kind::Number, true, "-2.5"), "-2.5");
    EXPECT_EQ(valueOf(Kind::Number, true, "[1]"), "n must be a number, such as 2.5");
    EXPECT_EQ(valueOf(Kind::Json, true, "[1, 2]"), "[1,2]");
    EXPECT_TRUE(valueOf(Kind::Json, true, R"(1,"x":2)").starts_with("n must be JSON"));
}

} // namespace
} // namespace mayfly::mcp
