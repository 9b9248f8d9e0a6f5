#pragma once

#include "records/Behaviour.h"
#include "ui/Theme.h"

#include <QVariant>

/// How the console speaks of what a tool did.
namespace mayfly::ui {

/// A word with its shape, so that neither colour nor a picture has to carry the meaning alone.
struct Label {
    QString word;
    std::string_view icon;
    Colour colour = Colour::Muted;

    [[nodiscard]] QIcon shape() const { return theme::icon(icon, colour); }
};

struct Notice {
    Label label;
    QString explanation;
};

Label labelOf(Concern severity);
Label labelOf(Act act);
Label labelOf(Decision decision);

/// The background of a row that a finding points to. Only one of medium or high severity has any.
QVariant washFor(std::optional<Concern> severity);

/// "drop.test:443", or just the name if it was never dialled.
QString placeOf(const Contact& contact);

} // namespace mayfly::ui
