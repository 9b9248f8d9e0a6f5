#pragma once

#include <QColor>
#include <QIcon>

#include <string_view>

namespace mayfly::ui {

/// The whole palette. No widget names a colour in any other way.
enum class Colour { Window, Surface, Border, Text, Muted, Accent, OnAccent, Good, Caution, Danger };

/// How a piece of news should be taken. Each has a shape of its own as well as a colour.
enum class Tone { Good, Caution, Danger };

namespace theme {

enum class Scheme { Light, Dark };

/// That of the application's palette, which is the desktop's until `apply` is called.
Scheme scheme();
void apply(Scheme wanted);
/// For a projector.
void setLargeType(bool large);

QColor colour(Colour meaning);
QColor colour(Tone tone);

/// A background with a hint of the tone, on which ordinary text stays legible.
QColor wash(Tone tone);

/// One of a terminal's sixteen named colours. `onSurface` asks for a shade that is legible as text there.
QColor terminalColour(int index, bool onSurface);

/// resources/icons/NAME.svg, sharp at any scale, and in the colours of whichever scheme is current.
QIcon icon(std::string_view name, Colour meaning = Colour::Text);
QIcon icon(Tone tone);

} // namespace theme
} // namespace mayfly::ui
