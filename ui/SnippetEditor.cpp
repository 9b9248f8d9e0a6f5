#include "ui/SnippetEditor.h"

#include "ui/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace mayfly::ui {

SnippetEditor::SnippetEditor()
    : m_language(make<QComboBox>("language", tr("Language of the snippet")))
    , m_text(make<QPlainTextEdit>("snippet", tr("Snippet")))
    , m_highlighter(new Highlighter(m_text->document()))
{
    // In the order of Language.
    m_language->addItem(tr("Python"), ".py");
    m_language->addItem(tr("JavaScript"), ".js");
    m_language->addItem(tr("Shell"), ".sh");
    m_highlighter->setLanguage(Language::Python);
    m_text->setFont(fixedFont());
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setProperty("boxed", true);
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false);
    m_text->setPlaceholderText(tr("Type or paste code. Ctrl+Return runs it."));
    m_text->installEventFilter(this);
    setFocusProxy(m_text);

    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel("caption", tr("Snippet"), Emphasis::Strong), 1);
    heading->addWidget(m_language);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_text);

    connect(m_text, &QPlainTextEdit::textChanged, this, &SnippetEditor::changed);
    connect(m_language, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_highlighter->setLanguage(static_cast<Language>(index));
        emit changed();
    });
}

Snippet SnippetEditor::snippet() const
{
    // Not toPlainText, which would turn a no-break space in a string into an ordinary one.
    const QString text = m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    return {"snippet" + m_language->currentData().toString().toStdString(), text.toStdString()};
}

void SnippetEditor::setSnippet(const Snippet& snippet)
{
    m_language->setCurrentIndex(m_language->findData(shown(Path(snippet.fileName).extension().native())));
    m_text->selectAll();
    m_text->insertPlainText(QString::fromStdString(snippet.text));
    m_text->moveCursor(QTextCursor::Start);
}

void SnippetEditor::breakLine()
{
    static const QRegularExpression indentation(R"(^[ \t]*)");
    const QTextCursor cursor = m_text->textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool opensBlock = before.endsWith(u':') || before.endsWith(u'{');
    m_text->insertPlainText(u'\n' + indentation.match(before).captured() + QString(opensBlock ? 4 : 0, u' '));
    m_text->ensureCursorVisible();
}

bool SnippetEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress ||
        !contains(std::array{Qt::Key_Return, Qt::Key_Enter}, static_cast<QKeyEvent*>(event)->key()))
        return QWidget::eventFilter(watched, event);
    breakLine();
    return true;
}

void SnippetEditor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        m_highlighter->rehighlight();
    QWidget::changeEvent(event);
}

} // namespace mayfly::ui
