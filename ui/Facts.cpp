#include "ui/Facts.h"

#include "policy/Description.h"
#include "policy/PolicyFields.h"
#include "ui/Controls.h"

namespace mayfly::ui {

QString abbreviated(std::string_view digest)
{
    constexpr std::string_view prefix = "sha256:";
    constexpr size_t kept = 12;
    digest.remove_prefix(digest.starts_with(prefix) ? prefix.size() : 0);
    return digest.size() > kept ? shown(digest.substr(0, kept)) + u'…' : shown(digest);
}

QString shownTime(const std::string& timestamp)
{
    return Facts::tr("%1 UTC").arg(shownDate(dateTimeOf(timestamp)));
}

FactLine Facts::ofRun(const RunResult& result)
{
    FactLine run{.label = tr("Run"), .text = shown(result.id), .whole = result.id};
    run.details.push_back({tr("Tool"), result.runtime
                                           ? tr("%1 (%2)").arg(shown(result.tool), shown(*result.runtime))
                                           : shown(result.tool)});
    if (result.policy)
        run.details.push_back(
            {tr("Policy"),
             tr("%1, version %2").arg(shown(result.policy->name), QString::number(result.policy->version))});
    if (result.receipts.execution)
        run.details.push_back(ofUsage(result.usage));
    return run;
}

FactLine Facts::ofUsage(const Usage& used)
{
    return {tr("Used"), tr("%1 ms of CPU, %2 of memory, %3 of disk, %4 of output")
                            .arg(QLocale().toString(qint64{used.cpuMs}), shownSize(used.memoryBytes),
                                 shownSize(used.diskBytes), shownSize(used.outputBytes))};
}

FactLine Facts::ofCleanup(const RunResult& result)
{
    const std::vector<ResourceCheck>& checks = result.cleanup.resources;
    const QString count = tr("%1 of %2 resources are gone")
                              .arg(std::ranges::count_if(checks, &ResourceCheck::absent))
                              .arg(checks.size());
    FactLine cleanup{tr("Cleanup"), !result.cleanup.absent ? tr("Not proven: %1").arg(count)
                                    : checks.empty()       ? tr("No sandbox was made")
                                                           : tr("Proven: %1").arg(count)};
    for (const ResourceCheck& check : checks)
        cleanup.details.push_back({tr("%1 (%2)").arg(worded(nameOf(check.kind)), shown(check.role)),
                                   check.absent ? tr("Gone: %1").arg(worded(check.method))
                                                : tr("Survived: %1").arg(worded(joinFirst(check.foundAt, 3))),
                                   check.absent ? Tone::Good : Tone::Danger});
    return cleanup;
}

FactLines Facts::ofPolicy(const Policy& policy)
{
    FactLines lines;
    for (const auto& [label, fact] : describe(policy)) {
        const bool isAuthorsOwn = std::holds_alternative<field::Text>(policyFields()[lines.size()].kind);
        lines.push_back({worded(label), isAuthorsOwn ? shown(fact) : worded(fact)});
    }
    return lines;
}

} // namespace mayfly::ui
