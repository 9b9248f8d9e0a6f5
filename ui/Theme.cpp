#include "ui/Theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

#include <array>
#include <map>

namespace mayfly {
std::map<std::string_view, std::string_view> iconFiles();
}

namespace mayfly::ui::theme {
namespace {

struct Swatch {
    /// What the style sheet calls it.
    const char* name;
    QRgb light;
    QRgb dark;
};

/// In the order of Colour.
constexpr std::array<Swatch, 10> swatches{{
    {"@window", 0xf3f4f6, 0x23262b},
    {"@surface", 0xffffff, 0x181a1e},
    {"@border", 0xcfd4db, 0x41464f},
    {"@text", 0x1c2128, 0xe4e7eb},
    {"@muted", 0x5d6673, 0x9ba4b0},
    {"@accent", 0x1d5fc4, 0x6fa8ff},
    {"@onAccent", 0xffffff, 0x0e1726},
    {"@good", 0x17753a, 0x5cc983},
    {"@caution", 0x96590a, 0xe6b04e},
    {"@danger", 0xbf2a2a, 0xff8580},
}};

/// Black, red, green, yellow, blue, magenta, cyan and white, and then each again but brighter.
using TerminalColours = std::array<QRgb, 16>;
constexpr TerminalColours terminalAsNamed{0x14161a, 0xc4342f, 0x2f9e4f, 0xd9a520, 0x2456b8, 0xa347ba,
                                          0x2aa7b5, 0xd0d4da, 0x6b7380, 0xff6b66, 0x5fdc85, 0xffdb5c,
                                          0x6fa8ff, 0xe08cf5, 0x62e0ec, 0xffffff};
constexpr TerminalColours terminalOnLight{0x1c2128, 0xbf2a2a, 0x17753a, 0x8a6100, 0x1d5fc4, 0x9333a8,
                                          0x0b7480, 0x5d6673, 0x6b7380, 0xd63a35, 0x1c8644, 0x9c6f00,
                                          0x2f6fdb, 0xa944c0, 0x0e8391, 0x3a414b};
constexpr TerminalColours terminalOnDark{0x7b8492, 0xf2706b, 0x5cc983, 0xe6b04e, 0x6fa8ff, 0xcf8ae6,
                                         0x52c5d2, 0xd0d4da, 0x8d96a3, 0xff9692, 0x80e5a3, 0xffd479,
                                         0x9ac2ff, 0xe6adf7, 0x86e3ed, 0xffffff};

constexpr const char* styleSheet = R"(
    QComboBox, QAbstractSpinBox { min-height: 26px; }
    QLineEdit { min-height: 28px; padding: 0 4px; background: @surface; border: 1px solid @border; border-radius: 4px; }
    QLineEdit:read-only { background: @window; color: @muted; }
    QLineEdit:focus { border-color: @accent; }
    QPlainTextEdit[boxed="true"], QListView[boxed="true"] { border: 1px solid @border; border-radius: 4px; }
    QPlainTextEdit[boxed="true"]:focus, QListView[boxed="true"]:focus { border-color: @accent; }
    QMenu { menu-scrollable: 1; }
    QLabel[muted="true"] { color: @muted; }
    QLabel[strong="true"] { font-weight: bold; }
    QLabel[title="true"] { font-weight: bold; font-size: @titleSize; }
    QLabel[mistake="true"] { color: @danger; }
    QToolButton[framed="true"], QPushButton {
        min-height: 22px; padding: 3px 10px; background: @surface; border: 1px solid @border; border-radius: 4px;
    }
    QToolButton[framed="true"]:hover, QPushButton:hover, QToolButton[framed="true"]:checked { border-color: @accent; }
    QToolButton[primary="true"], QPushButton[primary="true"] { background: @accent; border-color: @accent; color: @onAccent; }
    QToolButton[framed="true"]:focus, QPushButton:focus { border-color: @text; }
    QToolButton[framed="true"]:disabled, QPushButton:disabled { background: @window; border-color: @border; color: @muted; }
    QToolButton[slim="true"] { padding: 1px 4px; color: @accent; border: 1px solid transparent; border-radius: 4px; }
    QToolButton[slim="true"]:hover, QToolButton[slim="true"]:focus { border-color: @accent; }
    QToolButton[slim="true"]:disabled { color: @muted; }
    QToolButton::menu-indicator { image: none; }
    QPushButton::menu-indicator { subcontrol-position: right center; right: 4px; }
    #sidebar { background: @surface; border-right: 1px solid @border; }
    #sidebar QToolButton { padding: 8px 4px 6px; color: @muted; border: 1px solid transparent; border-radius: 6px; }
    #sidebar QToolButton:hover { color: @text; }
    #sidebar QToolButton:checked { color: @text; background: @window; border-color: @border; }
    #sidebar QToolButton:focus { border-color: @accent; }
    #sidebar[practising="true"] { border-right: 3px solid @caution; }
    #practiceBar { background: @caution; }
    #practiceBar QLabel { color: @onAccent; }
    #closeThisTab { border: none; }
    QFrame[panel="true"] { background: @window; border-radius: 6px; }
    QFrame[card="true"] { background: @surface; border: 1px solid @border; border-radius: 6px; }
    #meter { max-height: 8px; background: @window; border: 1px solid @border; border-radius: 3px; }
    #meter::chunk { background: @accent; border-radius: 2px; }
    QHeaderView::section { padding: 4px 6px; color: @muted; background: @surface; border: none; border-bottom: 1px solid @border; }
    QSplitter::handle { image: none; width: 10px; height: 10px; }
    QTabWidget::pane { background: @surface; border: 1px solid @border; }
    QTabBar::tab { padding: 6px 14px; color: @muted; border-bottom: 2px solid transparent; }
    #dossierTabs > QTabBar::tab { padding: 6px 4px; }
    QTabBar::tab:selected { color: @text; border-color: @accent; }
    QTabBar::tab:focus { background: @surface; }
    QTabBar::tab:disabled { color: @border; }
    QTreeView::item { padding: 3px; }
    #policyList { background: @surface; border: 1px solid @border; }
)";

Colour meaningOf(Tone tone)
{
    return tone == Tone::Good ? Colour::Good : tone == Tone::Caution ? Colour::Caution : Colour::Danger;
}

QColor inScheme(const Swatch& swatch, Scheme wanted)
{
    return {wanted == Scheme::Dark ? swatch.dark : swatch.light};
}

QPalette paletteFor(Scheme wanted)
{
    const auto of = [&](Colour meaning) {
        return inScheme(swatches.at(static_cast<size_t>(meaning)), wanted);
    };
    QPalette palette(of(Colour::Window), of(Colour::Window));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, of(Colour::Text));
        palette.setColor(QPalette::Disabled, role, of(Colour::Muted));
    }
    palette.setColor(QPalette::Base, of(Colour::Surface));
    palette.setColor(QPalette::Disabled, QPalette::Base, of(Colour::Window));
    palette.setColor(QPalette::ToolTipBase, of(Colour::Surface));
    palette.setColor(QPalette::PlaceholderText, of(Colour::Muted));
    palette.setColor(QPalette::Highlight, of(Colour::Accent));
    palette.setColor(QPalette::HighlightedText, of(Colour::OnAccent));
    return palette;
}

/// Other styles draw parts of a widget in the desktop's colours, whatever the palette says.
class FramedFusion : public QProxyStyle {
public:
    FramedFusion()
        : QProxyStyle(QString("Fusion"))
    {
    }

    /// Fusion frames a check box in a darker shade of the window, which a dark window hides.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(colour(!option->state.testFlag(State_Enabled)   ? Colour::Border
                               : option->state.testFlag(State_HasFocus) ? Colour::Accent
                                                                        : Colour::Muted));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

/// Looks its colour up each time it is drawn, so that no icon has to be replaced when the scheme changes.
class TintedSvg : public QIconEngine {
public:
    TintedSvg(std::string_view name, std::string_view svg, Colour meaning)
        : m_name(QString::fromUtf8(name.data(), std::ssize(name)))
        , m_svg(svg.data(), std::ssize(svg))
        , m_meaning(meaning)
    {
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(painter->deviceTransform().mapRect(area).size(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor tint = colour(mode == QIcon::Disabled   ? Colour::Muted
                                   : mode == QIcon::Selected ? Colour::OnAccent
                                                             : m_meaning);
        const QString key =
            QString("%1 %2 %3x%4").arg(m_name, tint.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture) && !size.isEmpty()) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(QByteArray(m_svg).replace("currentColor", tint.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedSvg(*this); }

private:
    QString m_name;
    QByteArray m_svg;
    Colour m_meaning;
};

} // namespace

Scheme scheme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? Scheme::Dark : Scheme::Light;
}

void apply(Scheme wanted)
{
    QString sheet = QLatin1String(styleSheet);
    for (const Swatch& swatch : swatches)
        sheet.replace(QLatin1String(swatch.name), inScheme(swatch, wanted).name());
    sheet.replace("@titleSize", QString("%1pt").arg(QApplication::font().pointSizeF() * 1.5));
    QApplication::setStyle(new FramedFusion);
    QApplication::setPalette(paletteFor(wanted));
    qApp->setStyleSheet(sheet);
}

void setLargeType(bool large)
{
    static const QFont usual = QApplication::font();
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * (large ? 1.4 : 1));
    QApplication::setFont(font);
    // Under a style sheet, widgets take a new font only with a new sheet.
    apply(scheme());
}

QColor colour(Colour meaning)
{
    return inScheme(swatches.at(static_cast<size_t>(meaning)), scheme());
}

QColor colour(Tone tone)
{
    return colour(meaningOf(tone));
}

QColor wash(Tone tone)
{
    QColor faint = colour(tone);
    faint.setAlphaF(0.1F);
    return faint;
}

QColor terminalColour(int index, bool onSurface)
{
    const TerminalColours& legible = scheme() == Scheme::Dark ? terminalOnDark : terminalOnLight;
    return {(onSurface ? legible : terminalAsNamed).at(index)};
}

QIcon icon(std::string_view name, Colour meaning)
{
    static const auto files = iconFiles();
    return QIcon(new TintedSvg(name, files.at(std::string(name) + ".svg"), meaning));
}

QIcon icon(Tone tone)
{
    return icon(tone == Tone::Good ? "good" : tone == Tone::Caution ? "caution" : "danger", meaningOf(tone));
}

} // namespace mayfly::ui::theme
