#include "ui/Controls.h"

#include "base/Text.h"
#include "ui/Language.h"
#include "ui/Theme.h"

#include <QFontDatabase>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace mayfly::ui {

QString shown(std::string_view bytes)
{
    return QString::fromStdString(printable(bytes));
}

QString shownLines(std::string_view bytes)
{
    // A text document takes these two noncharacters for the edges of a frame, and would break the line at
    // them.
    return QString::fromStdString(printableLines(bytes))
        .replace(QChar(0xfdd0), "\\ufdd0")
        .replace(QChar(0xfdd1), "\\ufdd1");
}

QString worded(std::string_view bytes)
{
    return language::fromEngine(shown(bytes));
}

QString shownAsSentence(std::string_view bytes)
{
    static const QRegularExpression betweenWords(R"([ :,])");
    const QString original = shown(bytes);
    const QString text = language::fromEngine(original);
    const QString firstWord = text.section(u' ', 0, 0);
    const bool isWord = std::ranges::all_of(firstWord, [](QChar letter) { return letter.isLetter(); });
    // A translation may begin with a name that stood later, whose case matters.
    const bool isName = original.split(betweenWords).indexOf(firstWord) > 0;
    return isWord && !isName ? text.left(1).toUpper() + text.mid(1) : text;
}

QString shownSize(int64_t bytes)
{
    return worded(sizeInWords(bytes)).replace(u'.', QLocale().decimalPoint());
}

QString shownDate(const QDateTime& moment, const QString& timeFormat)
{
    static const QRegularExpression year("y+");
    const QLocale locale;
    const QString dayFormat = locale.language() == QLocale::C
                                  ? QString("yyyy-MM-dd")
                                  : locale.dateFormat(QLocale::ShortFormat).replace(year, "yyyy");
    return locale.toString(moment, (dayFormat + u' ' + timeFormat).trimmed());
}

QDateTime dateTimeOf(std::string_view timestamp)
{
    return QDateTime::fromString(shown(timestamp), Qt::ISODateWithMs).toUTC();
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

QString breakable(QString text)
{
    static const QRegularExpression longWord(R"((\S{36})(?=\S))");
    return text.replace(longWord, QString("\\1") + QChar(0x200b));
}

QLabel* plainLabel(const char* objectName, const QString& text, Emphasis emphasis)
{
    auto* label = new QLabel;
    label->setObjectName(QLatin1String(objectName));
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("muted", emphasis == Emphasis::Muted);
    label->setProperty("strong", emphasis == Emphasis::Strong);
    label->setProperty("title", emphasis == Emphasis::Title);
    return label;
}

QLabel* paragraph(const char* objectName, const QString& text, Emphasis emphasis)
{
    QLabel* label = plainLabel(objectName, text, emphasis);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QLabel* captionFor(QWidget* field, const QString& text)
{
    QLabel* caption = plainLabel("caption", text, Emphasis::Muted);
    caption->setBuddy(field);
    return caption;
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&");
}

QAction* makeAction(QObject* owner, const char* objectName, const QString& text,
                    const QList<QKeySequence>& keys)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(QLatin1String(objectName));
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    return action;
}

QAction* makeAction(QObject* owner, const char* objectName, const QString& text,
                    QKeySequence::StandardKey key)
{
    return makeAction(owner, objectName, text, QKeySequence::keyBindings(key));
}

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    button->setProperty("framed", true);
    return button;
}

QToolButton* primaryButtonFor(QAction* action)
{
    QToolButton* button = buttonFor(action);
    button->setProperty("primary", true);
    return button;
}

QToolButton* flatButtonFor(QAction* action)
{
    QToolButton* button = buttonFor(action);
    button->setProperty("framed", false);
    button->setProperty("slim", true);
    return button;
}

QPushButton* plainButton(const char* objectName, const QString& text)
{
    return make<QPushButton>(objectName, QString(text).remove(u'&'), text);
}

void confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& yes,
             std::function<void()> then)
{
    auto* box = make<QMessageBox>("question", question, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(question);
    box->setIconPixmap(theme::icon(Tone::Caution).pixmap(40));
    box->setTextFormat(Qt::PlainText);
    // Not as informative text, which Qt 6.4 takes for markup whatever the format.
    box->setText(question + "\n\n" + explanation);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QPushButton* agree = plainButton("yes", yes);
    box->addButton(agree, QMessageBox::AcceptRole);
    QObject::connect(agree, &QPushButton::clicked, parent, std::move(then));
    box->open();
}

QFont fixedFont()
{
    // Only the family is set, so that the size is inherited, and grows for presenting.
    QFont font;
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace);
    return font;
}

void makeFitForRawText(QPlainTextEdit* view)
{
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setAcceptDrops(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setFont(fixedFont());
    view->document()->setDocumentMargin(8);
    QTextOption option = view->document()->defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    view->document()->setDefaultTextOption(option);
}

Glyph::Glyph(int side)
{
    setFixedSize(side, side);
}

void Glyph::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void Glyph::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace mayfly::ui
