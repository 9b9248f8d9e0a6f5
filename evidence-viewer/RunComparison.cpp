#include "evidence-viewer/RunComparison.h"

#include "records/Summary.h"
#include "ui/Controls.h"

namespace mayfly::viewer {
namespace {

constexpr size_t mostContrasts = 1000;

std::vector<Contrast> contrast(const ui::FactLines& left, const ui::FactLines& right)
{
    // A label that repeats is paired in order.
    using Key = std::pair<QString, int>;
    std::map<Key, size_t> placeOf;
    std::vector<std::array<const ui::FactLine*, 2>> pairs;
    for (const size_t side : {0, 1}) {
        std::map<QString, int> seen;
        for (const ui::FactLine& line : side == 0 ? left : right) {
            const auto [place, isNew] = placeOf.try_emplace({line.label, seen[line.label]++}, pairs.size());
            (isNew ? pairs.emplace_back() : pairs[place->second]).at(side) = &line;
        }
    }

    std::vector<Contrast> rows;
    const ui::FactLine lacking;
    for (const auto& [inLeft, inRight] : pairs) {
        const ui::FactLine& one = inLeft ? *inLeft : lacking;
        const ui::FactLine& other = inRight ? *inRight : lacking;
        Contrast row{(inLeft ? one : other).label,
                     {one.text, other.text},
                     false,
                     contrast(one.details, other.details)};
        row.differs = one.text != other.text || one.whole != other.whole ||
                      std::ranges::any_of(row.details, &Contrast::differs);
        rows.push_back(std::move(row));
    }
    if (rows.size() > mostContrasts) {
        std::stable_partition(rows.begin(), rows.end(), std::mem_fn(&Contrast::differs));
        const size_t unlisted = rows.size() - mostContrasts;
        rows[mostContrasts] = {RunComparison::tr("%L1 more").arg(unlisted), {}, rows[mostContrasts].differs};
        rows.resize(mostContrasts + 1);
    }
    return rows;
}

} // namespace

std::vector<Contrast> RunComparison::of(const Dossier& left, const Dossier& right)
{
    return contrast(sectionsOf(left), sectionsOf(right));
}

ui::FactLines RunComparison::sectionsOf(const Dossier& dossier)
{
    const RunResult& run = dossier.result;
    ui::FactLine overview{.label = tr("Result"),
                          .text = ui::worded(summaryOf(run)),
                          .details = DossierFacts::overview(dossier)};
    // Ids always differ, and the heading has them.
    std::erase_if(overview.details, [&](const ui::FactLine& line) { return line.whole == run.id; });
    if (dossier.manifest)
        overview.details.push_back({.label = tr("Environment"),
                                    .text = tr("%1; digest %2")
                                                .arg(ui::shown(join(dossier.manifest->environmentNames)),
                                                     ui::abbreviated(dossier.manifest->environmentSha256))});

    ui::FactLine output{tr("Output")};
    for (const OutputDigest& stream : run.output)
        output.details.push_back(
            DossierFacts::ofFile({std::string(nameOf(stream.stream)), stream.size, stream.sha256}));
    ui::FactLine artifacts{tr("Artifacts"), tr("Files: %L1").arg(run.artifacts.size())};
    std::ranges::transform(run.artifacts, std::back_inserter(artifacts.details), DossierFacts::ofFile);
    for (const RejectedArtifact& refused : run.rejectedArtifacts)
        artifacts.details.push_back(
            {ui::shown(refused.path), tr("Refused: %1").arg(ui::worded(refused.reason))});
    const ui::FactLine policy{.label = tr("Policy"),
                              .details =
                                  dossier.policy ? ui::Facts::ofPolicy(*dossier.policy) : ui::FactLines()};
    return {overview, DossierFacts::files(dossier), output, artifacts, policy, ui::Facts::ofCleanup(run)};
}

} // namespace mayfly::viewer
