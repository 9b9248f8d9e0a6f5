#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <string_view>

/// The ways in which text and commands get on the screen. Left to itself, Qt takes any text that looks like
/// HTML for HTML, so labels and tooltips are made here.
namespace mayfly::ui {

/// Any bytes as one line, with controls, direction changes and invalid UTF-8 as escapes.
QString shown(std::string_view bytes);

/// As `shown`, with a capital: errors are worded to follow "mayfly: ".
QString shownAsSentence(std::string_view bytes);

QString plainToolTip(const QString& text);

enum class Emphasis { Normal, Muted, Strong, Title };

QLabel* plainLabel(const char* objectName, const QString& text = {}, Emphasis emphasis = Emphasis::Normal);

QAction* makeAction(QObject* owner, const char* objectName, const QString& text,
                    const QList<QKeySequence>& keys = {});

/// Follows the action's text, icon and state. Its object name is the action's, with "Button" added.
QToolButton* buttonFor(QAction* action);

/// For the one action that a page is about.
QToolButton* primaryButtonFor(QAction* action);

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
