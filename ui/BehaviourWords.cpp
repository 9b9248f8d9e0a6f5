#include "ui/BehaviourWords.h"

#include "records/Summary.h"
#include "ui/Controls.h"

#include <QCoreApplication>

namespace mayfly::ui {
namespace {

/// Each table is in the order of its enumeration.
class Labels {
    Q_DECLARE_TR_FUNCTIONS(Labels)

public:
    static std::array<Label, 4> ofSeverities()
    {
        return {{{tr("Info"), "info"},
                 {tr("Low"), "low", Colour::Accent},
                 {tr("Medium"), "caution", Colour::Caution},
                 {tr("High"), "danger", Colour::Danger}}};
    }

    static std::array<Label, 9> ofActs()
    {
        return {{{tr("Forked"), "branches"},
                 {tr("Ran"), "process", Colour::Text},
                 {tr("Exited"), "stop"},
                 {tr("Read"), "eye"},
                 {tr("Wrote"), "draft", Colour::Accent},
                 {tr("Deleted"), "bin", Colour::Accent},
                 {tr("Was refused"), "barred", Colour::Caution},
                 {tr("Looked up"), "search", Colour::Accent},
                 {tr("Dialled"), "globe", Colour::Accent}}};
    }

    static std::array<Label, 3> ofDecisions()
    {
        return {{{tr("Denied"), "barred", Colour::Caution},
                 {tr("Simulated"), "sinkhole", Colour::Accent},
                 {tr("Allowed"), "allowed", Colour::Good}}};
    }
};

} // namespace

Label labelOf(Concern severity)
{
    static const auto labels = Labels::ofSeverities();
    return labels.at(static_cast<size_t>(severity));
}

Label labelOf(Act act)
{
    static const auto labels = Labels::ofActs();
    return labels.at(static_cast<size_t>(act));
}

Label labelOf(Decision decision)
{
    static const auto labels = Labels::ofDecisions();
    return labels.at(static_cast<size_t>(decision));
}

QVariant washFor(std::optional<Concern> severity)
{
    if (severity < Concern::Medium)
        return {};
    return theme::wash(severity == Concern::High ? Tone::Danger : Tone::Caution);
}

QString placeOf(const Contact& contact)
{
    return shown(placeInWords(contact.host, contact.port));
}

} // namespace mayfly::ui
