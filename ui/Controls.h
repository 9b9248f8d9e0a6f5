#pragma once

#include <QAction>
#include <QDateTime>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>
#include <limits>
#include <string_view>
#include <utility>

class QPlainTextEdit;

/// The ways in which text and commands get on the screen. Left to itself, Qt takes any text that looks like
/// HTML for HTML, so labels and tooltips are made here.
namespace mayfly::ui {

/// Any bytes as one line, with controls, direction changes and invalid UTF-8 as escapes.
QString shown(std::string_view bytes);

/// As `shown`, but line feeds and tabs stay.
QString shownLines(std::string_view bytes);

/// As `shown`, for the engine's own words, which it translates. Never for what a tool chose.
QString worded(std::string_view bytes);

/// As `worded`, with a capital: errors are worded to follow "mayfly: ".
QString shownAsSentence(std::string_view bytes);

QString shownSize(int64_t bytes);

/// For tr's %n, which is an int.
template <class Integer>
int asCount(Integer count)
{
    return std::in_range<int>(count) ? static_cast<int>(count) : std::numeric_limits<int>::max();
}

/// In the locale's order, always with the century. `timeFormat` is QTime's, or empty for the day alone.
QString shownDate(const QDateTime& moment, const QString& timeFormat = "HH:mm:ss");

/// One of the engine's timestamps, in UTC.
QDateTime dateTimeOf(std::string_view timestamp);

QString plainToolTip(const QString& text);

/// Text wraps only between words, and the end of a long value must not be lost from view.
QString breakable(QString text);

enum class Emphasis { Normal, Muted, Strong, Title };

QLabel* plainLabel(const char* objectName, const QString& text = {}, Emphasis emphasis = Emphasis::Normal);

/// A label that wraps, and never widens its window.
QLabel* paragraph(const char* objectName, const QString& text = {}, Emphasis emphasis = Emphasis::Normal);

QLabel* captionFor(QWidget* field, const QString& text);

/// For a name in a menu or on a tab, where an ampersand would vanish and make a shortcut.
QString withoutMnemonic(QString text);

QAction* makeAction(QObject* owner, const char* objectName, const QString& text,
                    const QList<QKeySequence>& keys = {});

/// With every binding that the desktop has for it.
QAction* makeAction(QObject* owner, const char* objectName, const QString& text,
                    QKeySequence::StandardKey key);

/// Follows the action's text, icon and state. Its object name is the action's, with "Button" added.
QToolButton* buttonFor(QAction* action);

/// For the one action that a page is about.
QToolButton* primaryButtonFor(QAction* action);

/// For a strip that has no room for a frame.
QToolButton* flatButtonFor(QAction* action);

/// For what belongs to one row or banner, and so has no place in a menu.
QPushButton* plainButton(const char* objectName, const QString& text);

/// `spokenName` is its accessible name.
template <class Widget, class... Arguments>
Widget* make(const char* objectName, const QString& spokenName, Arguments&&... arguments)
{
    auto* widget = new Widget(std::forward<Arguments>(arguments)...);
    widget->setObjectName(QLatin1String(objectName));
    widget->setAccessibleName(spokenName);
    return widget;
}

/// Asks before something that cannot be undone. `then` is called only on a yes, and the call does not block.
/// The dialog's object name is "question", and that of its button for yes is "yes".
void confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& yes,
             std::function<void()> then);

/// In the application's size of type.
QFont fixedFont();

/// Read-only, in fixed type, and left to right whatever a line begins with.
void makeFitForRawText(QPlainTextEdit* view);

/// An icon on its own, as decoration for words beside it.
class Glyph : public QWidget {
public:
    explicit Glyph(int side);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QIcon m_icon;
};

} // namespace mayfly::ui
