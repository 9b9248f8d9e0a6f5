#include "dossier/History.h"

#include "evidence/Notes.h"
#include "evidence/RunTable.h"

namespace mayfly {
namespace {

constexpr auto routineKinds = std::to_array<std::string_view>(
    {runs::stateEntry, runs::finalEntry, runs::keyEntry, "run.stopped", "sandbox.entered"});

std::string kindInWords(const std::string& kind)
{
    static const std::map<std::string_view, std::string> words{
        {notes::entry, "Note"},
        {runs::expiredEntry, "Content expired"},
        {"run.held", "Put on hold"},
        {"run.unheld", "Hold lifted"},
        {"alert.raised", "Alert"},
        {"broker.answered", "Receipt given through the broker"},
        {"broker.rechecked", "Absence checked again for a client"},
        {"sandbox.dedicated", "Took a spare"},
        {"sandbox.absent", "Sandbox proven absent"},
        {"sandbox.quarantined", "Quarantined"},
        {"sandbox.released", "Released from quarantine"}};
    const auto found = words.find(kind);
    return found == words.end() ? kind : found->second;
}

} // namespace

std::optional<HistoryItem> historyItemOf(const log::Entry& entry, bool verified)
{
    const auto data = json::Reader::parse(entry.data.text);
    if (contains(routineKinds, entry.kind) || !data)
        return std::nullopt;
    const auto textOf = [&](const char* name) -> std::optional<std::string> {
        const auto member = data->find(name);
        return member && member->text() ? std::optional(*member->text()) : std::nullopt;
    };
    HistoryItem item{entry.at, entry.kind, kindInWords(entry.kind), textOf("by"), {}, verified};
    if (const auto uid = textOf("by_uid"); uid && !item.by)
        item.by = "user " + *uid;
    for (const char* name : {"sandbox_id", "request_id", "summary", "reason", "text"})
        item.detail = textOf(name).value_or(item.detail);
    return item;
}

} // namespace mayfly
