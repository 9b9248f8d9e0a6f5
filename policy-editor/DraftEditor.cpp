#include "policy-editor/DraftEditor.h"

#include "policy-editor/Escapes.h"
#include "ui/Layouts.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>

namespace mayfly::editor {

DraftEditor::DraftEditor(ui::Hub& hub, const PolicyStock& stock)
    : m_stock(stock)
    , m_secrets(new SecretShelf(hub.home()))
    , m_form(new PolicyForm({{field::Section::Network, tr("Rule tester"), m_tester},
                             {field::Section::Secrets, tr("Stored secrets"), m_secrets}}))
    , m_views(ui::make<QTabWidget>("draftViews", tr("Views of the draft")))
    , m_json(ui::make<QPlainTextEdit>("draftJson", tr("The draft as JSON")))
{
    setObjectName("draftEditor");
    ui::makeFitForRawText(m_json);
    m_json->setReadOnly(false);
    m_json->setUndoRedoEnabled(false);
    m_json->setTabChangesFocus(true);
    m_json->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_json->setFrameShape(QFrame::NoFrame);
    m_jsonProblems->setContentsMargins(10, 6, 10, 10);
    auto* jsonView = new QWidget;
    auto* jsonColumn = new QVBoxLayout(jsonView);
    jsonColumn->setContentsMargins({});
    jsonColumn->addWidget(m_json, 1);
    jsonColumn->addWidget(m_jsonProblems);
    m_views->addTab(ui::scrolling("summarySheet", tr("Summary"), m_summary), tr("Summary"));
    m_views->addTab(ui::scrolling("changesSheet", tr("Changes"), m_changes), tr("Changes"));
    m_views->addTab(jsonView, tr("JSON"));

    auto* halves = ui::make<QSplitter>("draftHalves", tr("Fields and views"));
    halves->addWidget(m_form);
    halves->addWidget(m_views);
    halves->setChildrenCollapsible(false);
    halves->setSizes({6200, 3800});
    hub.remember(halves);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeHeader());
    column->addWidget(halves, 1);

    connect(m_form, &PolicyForm::edited, this, &DraftEditor::editField);
    connect(m_form, &PolicyForm::reasonWanted, this, &DraftEditor::askForReason);
    connect(m_json, &QPlainTextEdit::textChanged, this, &DraftEditor::editJson);
    connect(undo, &QAction::triggered, this, [this] { m_draft->history().undo(); });
    connect(redo, &QAction::triggered, this, [this] { m_draft->history().redo(); });
    connect(nextProblem, &QAction::triggered, this, &DraftEditor::goToNextProblem);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (isAncestorOf(focused))
            focused->installEventFilter(this);
    });
    setDraft(nullptr);
}

QLayout* DraftEditor::makeHeader()
{
    undo->setIcon(ui::theme::icon("undo"));
    redo->setIcon(ui::theme::icon("redo"));
    QHBoxLayout* row = ui::headerRow(m_title, m_standing);
    for (QAction* action : {nextProblem, undo, redo, discard, tryOut}) {
        QToolButton* button = ui::buttonFor(action);
        row->addWidget(button);
        if (!action->icon().isNull())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        if (action == nextProblem)
            connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    row->addWidget(ui::primaryButtonFor(sign));
    return row;
}

/// A text field would take these keys for a history of its own, and the draft has only one.
bool DraftEditor::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void DraftEditor::setDraft(Draft* draft)
{
    if (draft && draft == m_draft)
        return;
    if (m_draft) {
        m_draft->disconnect(this);
        m_draft->history().disconnect(undo);
        m_draft->history().disconnect(redo);
    }
    m_draft = draft;
    m_assessment = {};
    for (QAction* action : {undo, redo, nextProblem, tryOut, sign})
        action->setEnabled(false);
    for (QAction* action : {discard, m_secrets->store})
        action->setEnabled(draft != nullptr);
    if (!draft)
        return;
    connect(draft, &Draft::changed, this, [this] { refresh(false); });
    connect(&draft->history(), &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&draft->history(), &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    undo->setEnabled(draft->history().canUndo());
    redo->setEnabled(draft->history().canRedo());
    refresh(true);
}

void DraftEditor::takeStock()
{
    m_form->offerImages(m_stock.images);
    if (m_draft)
        assess();
}

void DraftEditor::editField(const PolicyField& field, const std::string& value)
{
    const QScopedValueRollback<const QWidget*> source(m_source, m_form);
    if (const auto document = PolicyDocument::parse(m_draft->text()))
        m_draft->edit(document->textWith(field, value), std::string(field.key));
}

void DraftEditor::editJson()
{
    const QScopedValueRollback<const QWidget*> source(m_source, m_json);
    m_draft->edit(m_json->toPlainText().toStdString(),
                  fmt::format("line {}", m_json->textCursor().blockNumber()));
}

void DraftEditor::askForReason(const PolicyField& field)
{
    const PolicyField& loosenings = *fieldAt("loosenings");
    if (const auto document = PolicyDocument::parse(m_draft->text())) {
        auto entries = document->get<std::map<std::string, json::Verbatim>>(loosenings);
        entries.try_emplace(std::string(field.key), json::Verbatim{json::encode(Loosening())});
        m_draft->edit(document->textWith(loosenings, json::encode(entries)), std::string(loosenings.key));
        m_form->goTo("loosenings");
    }
}

void DraftEditor::refresh(bool afresh)
{
    const auto document = PolicyDocument::parse(m_draft->text());
    // Until the JSON can be read again, a change in the form would have nowhere to go.
    m_form->setEnabled(document.has_value());
    if (m_source != m_form && (document || afresh))
        m_form->load(document.value_or(PolicyDocument(Policy())), afresh);
    if (m_source != m_json) {
        const QSignalBlocker quiet(m_json);
        const int top = afresh ? 0 : m_json->verticalScrollBar()->value();
        const int cursor = afresh ? 0 : m_json->textCursor().position();
        m_json->setPlainText(toEditableJson(m_draft->text()));
        QTextCursor restored = m_json->textCursor();
        restored.setPosition(std::min(cursor, m_json->document()->characterCount() - 1));
        m_json->setTextCursor(restored);
        m_json->verticalScrollBar()->setValue(top);
    }
    if (document) {
        // Field by field, so that a mistake elsewhere does not stand in the way.
        const Policy readable{
            .network = {document->get<NetworkMode>(*fieldAt("network.mode")),
                        document->get<std::vector<NetworkException>>(*fieldAt("network.allow"))},
            .secrets = document->get<std::vector<SecretGrant>>(*fieldAt("secrets"))};
        m_tester->setPolicy(readable);
        m_secrets->setGrants(readable.secrets);
    }
    if (afresh && !document)
        m_views->setCurrentWidget(m_json->parentWidget());
    m_title->setText(m_draft->name().empty() ? tr("Unnamed draft") : ui::shown(m_draft->name()));
    assess();
}

void DraftEditor::assess()
{
    Assessment latest = Assessment::of(m_draft->text(), m_stock);
    m_valid = latest.policy.has_value();
    if (m_valid)
        m_assessment = std::move(latest);
    else
        m_assessment.problems = std::move(latest.problems);
    m_form->annotate(m_assessment);

    const ui::Notes problems = ui::NoteList::ofRemarks(ui::Note::Mark::Problem, m_assessment.problems);
    m_jsonProblems->setNotes(problems.mid(1, 3));
    m_jsonProblems->setHidden(problems.isEmpty());
    ui::Notes summary = problems;
    ui::Notes changes{
        {ui::Note::Mark::Plain, m_valid ? tr("There is no earlier policy to compare it with.")
                                        : tr("The changes are shown once the problems are mended.")}};
    if (m_valid)
        summary << ui::NoteList::ofRemarks(ui::Note::Mark::Warning, m_assessment.warnings)
                << ui::NoteList::ofAbilities(*m_assessment.policy)
                << ui::NoteList::ofRestrictions(*m_assessment.policy);
    if (m_valid && m_assessment.baseline)
        changes = ui::NoteList::ofComparison(*m_assessment.baseline, *m_assessment.policy);
    m_summary->setNotes(summary);
    m_changes->setNotes(changes);

    const auto count = static_cast<int>(m_assessment.problems.size());
    m_standing->setText(count == 0
                            ? tr("A draft, ready to sign as version %1").arg(m_assessment.policy->version)
                            : tr("A draft with %n problem(s)", nullptr, count));
    nextProblem->setEnabled(count > 0);
    tryOut->setEnabled(m_valid && m_assessment.policy->checkNotExpired());
    sign->setEnabled(count == 0);
}

void DraftEditor::goToNextProblem()
{
    const PolicyRemark& problem =
        m_assessment.problems.at(m_problemsVisited++ % m_assessment.problems.size());
    if (!problem.field.empty())
        return m_form->goTo(problem.field);
    m_views->setCurrentWidget(m_json->parentWidget());
    m_json->setFocus();
}

} // namespace mayfly::editor
