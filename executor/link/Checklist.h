#pragma once

#include "policy/Policy.h"
#include "records/Receipts.h"
#include "wire/GuestProtocol.h"

namespace mayfly {

/// Adds what is seen to a record's facts, and refuses what should not be so.
class Checklist {
public:
    Checklist(std::vector<Fact>& facts, Source source)
        : m_facts(facts)
        , m_source(source)
    {
    }

    template <class Value>
    void note(std::string name, const Value& value)
    {
        m_facts.push_back(
            {std::move(name), printable(fmt::format("{}", value).substr(0, 2 * kib)), m_source});
    }

    template <class Value>
    Status require(std::string name, const Value& value, bool acceptable)
    {
        note(std::move(name), value);
        if (!acceptable)
            return refuse("isolation is not in force: {} is {}", m_facts.back().name, m_facts.back().value);
        return {};
    }

private:
    std::vector<Fact>& m_facts;
    Source m_source;
};

guest::Confinement confinementOf(const Policy& policy);

/// What holds of the tool's process wherever it runs.
Status checkToolProcess(const guest::Prepare& order, const guest::Ready& ready, Checklist guest);

} // namespace mayfly
