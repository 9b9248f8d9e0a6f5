#include "ui/RunForm.h"

#include "policy/Description.h"
#include "ui/Theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QStandardItemModel>

namespace mayfly::ui {
namespace {

QLineEdit* makeField(const char* name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setPlaceholderText(hint);
    // A file dropped anywhere on the window becomes the tool.
    field->setAcceptDrops(false);
    return field;
}

void addLabelled(QGridLayout* grid, int column, const QString& label, QWidget* field)
{
    QLabel* caption = plainLabel("caption", label, Emphasis::Muted);
    caption->setBuddy(field);
    field->setAccessibleName(QString(label).remove(u'&'));
    grid->addWidget(caption, 0, column);
    grid->addWidget(field, 1, column);
}

} // namespace

RunForm::RunForm(const QList<QWidget*>& buttons)
    : m_tool(makeField("tool", tr("A script, program, folder or archive")))
    , m_arguments(makeField("arguments", tr("None")))
    , m_policy(new QComboBox)
{
    m_arguments->setToolTip(tr("Separated by spaces. Double quotes keep words together."));
    m_policy->setObjectName("policy");
    m_policy->setPlaceholderText(tr("Choose a policy"));
    m_policy->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_policy->setMinimumContentsLength(18);
    m_limits->setMinimumWidth(1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    addLabelled(grid, 0, tr("&Tool"), m_tool);
    grid->addWidget(makeBrowseButton(), 1, 1);
    addLabelled(grid, 2, tr("&Arguments"), m_arguments);
    addLabelled(grid, 3, tr("&Policy"), m_policy);
    for (QWidget* button : buttons)
        grid->addWidget(button, 1, grid->columnCount());
    grid->addWidget(m_limits, 2, 0, 1, grid->columnCount());
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(2, 1);

    connect(chooseFile, &QAction::triggered, this, [this] { browse(false); });
    connect(chooseFolder, &QAction::triggered, this, [this] { browse(true); });
    connect(m_tool, &QLineEdit::textChanged, this, &RunForm::changed);
    connect(m_policy, &QComboBox::currentIndexChanged, this, &RunForm::describePolicy);
}

QWidget* RunForm::makeBrowseButton()
{
    QAction* either = makeAction(this, "browse", tr("Browse"));
    either->setIcon(theme::icon("folder"));
    QToolButton* button = buttonFor(either);
    auto* menu = new QMenu(button);
    menu->addActions({chooseFile, chooseFolder});
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(chooseFile, &QAction::enabledChanged, either, &QAction::setEnabled);
    return button;
}

void RunForm::browse(bool forFolder)
{
    const QString start = QFile::decodeName(tool().parent_path().c_str());
    const QString chosen = forFolder
                               ? QFileDialog::getExistingDirectory(this, tr("Choose a Folder to Run"), start)
                               : QFileDialog::getOpenFileName(this, tr("Choose a File to Run"), start);
    if (!chosen.isEmpty())
        setTool(QFile::encodeName(chosen).toStdString());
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
    return QFile::encodeName(text).toStdString();
}

void RunForm::setPolicies(std::vector<PolicyChoice> choices)
{
    const QSignalBlocker quiet(m_policy);
    m_choices = std::move(choices);
    auto* model = new QStandardItemModel(m_policy);
    int wanted = -1;
    for (const auto& [name, offered] : m_choices) {
        auto* item = new QStandardItem(
            offered ? tr("%1, version %2").arg(shown(name), QString::number(offered->version))
                    : tr("%1 cannot be used: %2").arg(shown(name), shown(offered.error().message)));
        item->setToolTip(plainToolTip(shown(offered ? headlineOf(*offered) : offered.error().text())));
        item->setEnabled(offered.has_value());
        model->appendRow(item);
        if (offered && name == m_wantedPolicy)
            wanted = item->row();
    }
    m_policy->setModel(model);
    m_policy->setCurrentIndex(wanted);
    describePolicy();
}

void RunForm::describePolicy()
{
    if (const Policy* chosen = policy()) {
        m_wantedPolicy = chosen->name;
        const QString purpose = shown(chosen->description.empty() ? chosen->name : chosen->description);
        m_limits->setText(tr("%1: %2").arg(purpose, shown(headlineOf(*chosen))));
    } else {
        const auto wanted = std::ranges::find(m_choices, m_wantedPolicy, &PolicyChoice::name);
        m_limits->setText(wanted == m_choices.end() || wanted->policy
                              ? tr("Choose a policy. It sets what the tool may use.")
                              : tr("Choose a policy. %1 cannot be used: %2")
                                    .arg(shown(m_wantedPolicy), shown(wanted->policy.error().text())));
    }
    emit changed();
}

void RunForm::setLocked(bool locked)
{
    m_tool->setReadOnly(locked);
    m_arguments->setReadOnly(locked);
    m_policy->setEnabled(!locked);
    chooseFile->setEnabled(!locked);
    chooseFolder->setEnabled(!locked);
}

const Policy* RunForm::policy() const
{
    const int index = m_policy->currentIndex();
    return index >= 0 && m_choices.at(index).policy ? &*m_choices.at(index).policy : nullptr;
}

RunRequest RunForm::request() const
{
    RunRequest request{.policy = policy()->name};
    for (const QString& word : QProcess::splitCommand(m_arguments->text()))
        request.arguments.push_back(word.toStdString());
    return request;
}

} // namespace mayfly::ui
