#include "ui/RunForm.h"

#include "ui/FileChoice.h"
#include "ui/Theme.h"

#include <QCheckBox>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QProcess>

namespace mayfly::ui {

RunForm::RunForm(Hub& hub, QMenu* waysToChoose, const QList<QWidget*>& buttons)
    : m_tool(make<QLineEdit>("tool", tr("Tool")))
    , m_arguments(make<QLineEdit>("arguments", tr("Arguments")))
    , m_policies(new PolicyPicker(hub))
    , m_terminal(make<QCheckBox>("wantTerminal", tr("Give the tool a terminal"), tr("Terminal")))
{
    // A file dropped anywhere on the window is for the window to take.
    m_tool->setAcceptDrops(false);
    m_arguments->setAcceptDrops(false);
    m_arguments->setPlaceholderText(tr("Arguments"));
    m_arguments->setToolTip(tr("Separated by spaces. Double quotes keep words together."));
    m_limits->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    setFocusProxy(m_tool);

    QAction* browse = makeAction(this, "browse", tr("Choose"));
    browse->setIcon(theme::icon("folder"));
    QToolButton* browseButton = buttonFor(browse);
    browseButton->setMenu(waysToChoose);
    browseButton->setPopupMode(QToolButton::InstantPopup);

    auto* fields = new QHBoxLayout;
    fields->setSpacing(8);
    fields->addWidget(m_tool, 2);
    fields->addWidget(browseButton);
    fields->addWidget(m_arguments, 1);
    fields->addWidget(m_policies);
    for (QWidget* button : buttons)
        fields->addWidget(button);
    auto* remarks = new QHBoxLayout;
    remarks->setSpacing(16);
    remarks->addWidget(m_limits, 1);
    remarks->addWidget(m_extras);
    remarks->addWidget(m_terminal);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(fields);
    column->addLayout(remarks);

    connect(m_tool, &QLineEdit::textChanged, this, &RunForm::toolChanged);
    connect(m_policies, &PolicyPicker::changed, this, &RunForm::describePolicy);
    describePolicy();
}

void RunForm::setTool(const Path& path)
{
    m_pickedTool = path;
    m_tool->setText(shown(path.native()));
}

Path RunForm::tool() const
{
    QString text = m_tool->text();
    if (text == shown(m_pickedTool.native()))
        return m_pickedTool;
    if (text.startsWith("~/"))
        text.replace(0, 1, QDir::homePath());
    return toPath(text);
}

void RunForm::setToolHint(const QString& hint)
{
    m_tool->setPlaceholderText(hint);
}

void RunForm::setWantsTerminal(bool wanted)
{
    m_terminal->setChecked(wanted && m_terminal->isEnabled());
}

void RunForm::offerNoTerminal()
{
    m_terminal->hide();
}

void RunForm::describePolicy()
{
    m_limits->setText(m_policies->explanation());
    m_limits->setToolTip(plainToolTip(m_limits->text()));
    const PolicyChoice* chosen = m_policies->choice();
    const bool allowed = chosen && chosen->policy->terminal.allow;
    m_terminal->setEnabled(allowed);
    setWantsTerminal(m_terminal->isChecked());
    m_terminal->setToolTip(allowed ? tr("Type to the tool, as in a terminal window.")
                                   : tr("This policy allows no terminal. The starter “interactive” does."));
}

RunOrder RunForm::order() const
{
    const PolicyChoice& chosen = *m_policies->choice();
    RunOrder order{.tool = tool(),
                   .request = {.policy = chosen.name, .trial = chosen.trial},
                   .limits = chosen.policy->limits};
    for (const QString& word : QProcess::splitCommand(m_arguments->text()))
        order.request.arguments.push_back(word.toStdString());
    if (m_terminal->isChecked())
        order.request.terminal.emplace();
    return order;
}

} // namespace mayfly::ui
