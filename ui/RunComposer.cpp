#include "ui/RunComposer.h"

#include "payload/Prompts.h"
#include "ui/FileChoice.h"
#include "ui/LayerMenu.h"
#include "ui/Layouts.h"
#include "ui/NoteList.h"
#include "ui/Placard.h"
#include "ui/SnippetEditor.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace mayfly {
std::map<std::string_view, std::string_view> sampleFiles();
}

namespace mayfly::ui {
namespace {

constexpr auto recentToolsKey = "run/recentTools";
constexpr qsizetype mostRecentTools = 10;

} // namespace

RunComposer::RunComposer(Hub& hub, const QList<QWidget*>& buttons)
    : m_hub(hub)
    , m_recent(new QMenu(tr("Re&cent Tools"), this))
    , m_layers(new LayerMenu(hub, this))
    , m_waysToChoose(makeWaysToChoose())
    , m_form(new RunForm(hub, m_waysToChoose, buttons))
    , m_source(new QStackedWidget)
    , m_snippet(new SnippetEditor)
    , m_inputs(new QMenu(tr("I&nputs"), this))
    , m_policyInWords(new NoteList("policyInWords"))
{
    m_inputs->addActions({m_options->addInputFiles, m_options->addInputFolder, m_options->removeInput});
    m_source->addWidget(makeInvitation());
    m_source->addWidget(m_snippet);
    m_source->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(m_source, 1);
    column->addWidget(m_options);

    auto* halves = make<QSplitter>("composerHalves", QString());
    halves->setChildrenCollapsible(false);
    halves->addWidget(left);
    halves->addWidget(scrolling("policySheet", tr("What the chosen policy allows"), m_policyInWords));
    halves->setSizes({2000, 1000});
    hub.remember(halves);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(12, 12, 12, 12);
    frame->addWidget(halves);

    connectCommands();
    connect(&m_form->policies(), &PolicyPicker::unreadable, this,
            [this](const Error& error) { emit failed(tr("Cannot read the policies"), error); });
    connect(m_snippet, &SnippetEditor::changed, this, &RunComposer::changed);
    connect(m_options, &RunOptions::changed, this, [this] { m_form->setExtras(m_options->summary()); });
    connect(m_form, &RunForm::toolChanged, this, [this] {
        m_options->forgetTool();
        if (!m_form->tool().empty())
            m_source->setCurrentIndex(0);
        refresh();
    });
    connect(&m_form->policies(), &PolicyPicker::changed, this, [this] {
        const PolicyChoice* chosen = m_form->policies().choice();
        m_policyInWords->setNotes(chosen ? NoteList::ofAbilities(*chosen->policy) +
                                               NoteList::ofRestrictions(*chosen->policy)
                                         : Notes());
        refresh();
    });
    listRecentTools();
    refresh();
}

QMenu* RunComposer::makeWaysToChoose()
{
    auto* menu = new QMenu(tr("Choose a T&ool"), this);
    menu->addActions({m_chooseFile, m_chooseFolder, m_layers->menuAction(), m_recent->menuAction()});
    menu->addSeparator();
    menu->addActions({m_writeSnippet, m_prepareShell, m_trySample});
    return menu;
}

QWidget* RunComposer::makeInvitation()
{
    auto* invitation = new Placard(theme::icon("drop", Colour::Muted), {},
                                   tr("Mayfly runs it once, in a virtual machine made for it alone. Then it "
                                      "destroys the machine, and proves that nothing is left."));
    invitation->setObjectName("invitation");
    invitation->addButtons({buttonFor(m_chooseFile), buttonFor(m_writeSnippet), buttonFor(m_prepareShell),
                            buttonFor(m_trySample)});
    return invitation;
}

void RunComposer::connectCommands()
{
    const auto chooseOne = [this](const Path& tool) { choose({tool}); };
    connect(m_chooseFile, &QAction::triggered, this,
            [this, chooseOne] { chooseFile(this, tr("Choose a File to Run"), chooseOne); });
    connect(m_chooseFolder, &QAction::triggered, this,
            [this, chooseOne] { chooseFolder(this, tr("Choose a Folder to Run"), chooseOne); });
    connect(m_layers, &LayerMenu::chosen, this, chooseOne);
    connect(m_writeSnippet, &QAction::triggered, this, &RunComposer::writeSnippet);
    connect(m_trySample, &QAction::triggered, this, &RunComposer::offerSample);
    connect(m_prepareShell, &QAction::triggered, this, &RunComposer::prepareShell);
    connect(m_openPolicy, &QAction::triggered, this,
            [this] { emit m_hub.policyWanted(m_form->policies().choice()->name); });
}

QList<QList<QAction*>> RunComposer::commands() const
{
    return {{m_waysToChoose->menuAction(), m_inputs->menuAction(), m_openPolicy}};
}

void RunComposer::choose(const std::vector<Path>& paths)
{
    // What one tool was given must not reach the next by oversight.
    if (paths.front() != m_form->tool() && std::exchange(m_hasRun, false)) {
        m_options->clear();
        m_form->setWantsTerminal(false);
    }
    m_form->setTool(paths.front());
    for (const Path& input : std::span(paths).subspan(1))
        m_options->addInput(input);
    emit wanted();
}

void RunComposer::writeSnippet()
{
    m_form->setTool({});
    m_source->setCurrentWidget(m_snippet);
    refresh();
    emit wanted();
    m_snippet->setFocus();
}

void RunComposer::offerSample()
{
    m_snippet->setSnippet({"tour.py", std::string(sampleFiles().at("tour.py"))});
    writeSnippet();
}

void RunComposer::prepareShell()
{
    const PolicyChoice* chosen = m_form->policies().choice();
    if (!chosen || !chosen->policy->terminal.allow)
        m_form->policies().want("interactive");
    chosen = m_form->policies().choice();
    if (!chosen || !chosen->policy->terminal.allow)
        return emit failed(tr("No terminal"),
                           {"the chosen policy allows none", "Allow it on the Policies page."});
    m_form->setWantsTerminal(true);
    m_snippet->setSnippet({"shell.sh", std::string(promptScript("bash").value())});
    writeSnippet();
}

bool RunComposer::usesSnippet() const
{
    return m_source->currentWidget() == m_snippet;
}

void RunComposer::refresh()
{
    const QString name = shown(RunOrder{m_form->tool()}.toolName());
    static_cast<Placard*>(m_source->widget(0))
        ->setTitle(name.isEmpty()
                       ? tr("Drop a tool here")
                       : tr("Ready to run %1").arg(fontMetrics().elidedText(name, Qt::ElideMiddle, 240)));
    const PolicyChoice* chosen = m_form->policies().choice();
    m_openPolicy->setEnabled(chosen && !chosen->trial);
    m_form->setToolHint(usesSnippet() ? tr("The snippet") : tr("A script, program, folder or archive"));
    emit changed();
}

bool RunComposer::hasTool() const
{
    return usesSnippet() ? !trimmed(m_snippet->snippet().text).empty() : !m_form->tool().empty();
}

bool RunComposer::isComplete() const
{
    return hasTool() && m_form->policies().choice();
}

Result<RunOrder> RunComposer::takeOrder()
{
    RunOrder order = m_form->order();
    if (usesSnippet())
        order.snippet = m_snippet->snippet();
    TRY(m_options->applyTo(order));
    m_hasRun = true;
    if (!order.snippet && isPresent(order.tool)) {
        // As bytes, since a file's name need not be text.
        const QByteArray tool = QByteArray::fromStdString(std::filesystem::absolute(order.tool));
        QVariantList recent = m_hub.settings().value(recentToolsKey).toList();
        recent.removeAll(tool);
        recent.prepend(tool);
        m_hub.settings().setValue(recentToolsKey, recent.mid(0, mostRecentTools));
        listRecentTools();
    }
    return order;
}

void RunComposer::listRecentTools()
{
    m_recent->clear();
    for (const QVariant& entry : m_hub.settings().value(recentToolsKey).toList()) {
        const Path tool = entry.toByteArray().toStdString();
        m_recent->addAction(withoutMnemonic(shown(tool.native())), this, [this, tool] { choose({tool}); });
    }
    m_recent->setObjectName("recentTools");
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace mayfly::ui
