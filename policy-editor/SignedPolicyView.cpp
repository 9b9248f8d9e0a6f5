#include "policy-editor/SignedPolicyView.h"

#include "base/Sha256.h"
#include "policy/Description.h"
#include "policy/Starters.h"
#include "policy/Warnings.h"
#include "ui/Layouts.h"

#include <QComboBox>
#include <QDateTime>
#include <QGridLayout>
#include <QHeaderView>
#include <QTabWidget>

namespace mayfly::editor {
namespace {

QString whenInstalled(const PolicyVersion& version)
{
    return ui::shownDate(ui::dateTimeOf(version.installedAt).toLocalTime(), "HH:mm");
}

} // namespace

SignedPolicyView::SignedPolicyView(const QList<QWidget*>& buttons)
    : m_views(ui::make<QTabWidget>("policyViews", tr("Views of the policy")))
    , m_history(ui::make<QTreeWidget>("policyHistory", tr("Versions")))
    , m_against(ui::make<QComboBox>("compareAgainst", tr("The version to compare it with")))
{
    setObjectName("signedPolicy");
    QHBoxLayout* header = ui::headerRow(m_title, m_standing);
    for (QWidget* button : buttons)
        header->addWidget(button);

    m_fields->setRootIsDecorated(false);
    m_views->addTab(makeSummary(), tr("Summary"));
    m_views->addTab(m_fields, tr("Fields"));
    m_views->addTab(makeHistory(), tr("History"));
    m_views->addTab(ui::scrolling("testerSheet", tr("Rule tester"), m_tester), tr("Rule Tester"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(m_unusable);
    column->addWidget(m_outdated);
    m_outdated->addButton(draftUpdate);
    column->addWidget(m_views, 1);

    connect(m_history, &QTreeWidget::currentItemChanged, this, &SignedPolicyView::offerOtherVersions);
    connect(m_against, &QComboBox::activated, this, &SignedPolicyView::compareVersions);
}

QWidget* SignedPolicyView::makeSummary()
{
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(22);
    grid->addWidget(m_abilities, 0, 0);
    grid->addWidget(m_restrictions, 0, 1);
    grid->addWidget(m_warnings, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    return ui::scrolling("policySummary", tr("Summary"), sheet);
}

QWidget* SignedPolicyView::makeHistory()
{
    m_history->setHeaderLabels({tr("Version"), tr("Installed"), tr("By"), tr("Signing key")});
    m_history->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_history->setRootIsDecorated(false);
    m_history->setFrameShape(QFrame::NoFrame);
    m_against->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* choice = new QHBoxLayout;
    choice->setContentsMargins(14, 0, 14, 0);
    choice->addWidget(ui::plainLabel("against", tr("Compare it with")));
    choice->addWidget(m_against);
    choice->addStretch();
    choice->addWidget(ui::buttonFor(restore));

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_history, 2);
    column->addLayout(choice);
    column->addWidget(ui::scrolling("versionSheet", tr("Changes"), m_changes), 3);
    return page;
}

void SignedPolicyView::present(const InstalledPolicy& installed, const PolicyHistory& history)
{
    const api::PolicyStatus& status = installed.status;
    m_title->setText(ui::shown(status.name));
    m_standing->setToolTip({});
    m_unusable->hide();
    m_outdated->hide();
    if (status.problem)
        m_unusable->tell(tr("No run can use it"), *status.problem);

    m_history->clear();
    m_versions = history.contains(status.name) ? history.at(status.name) : std::vector<PolicyVersion>();
    listVersions();
    for (const int view : {0, 1, 3})
        m_views->setTabEnabled(view, installed.policy.has_value());
    if (!installed.policy)
        return m_standing->setText(tr("Its file does not verify"));

    const Policy& policy = *installed.policy;
    if (const auto later = laterEditionsOf(policy); !later.empty())
        m_outdated->tell(ui::Tone::Caution, tr("There is a newer edition"),
                         tr("Its terms are %1.").arg(ui::worded(headlineOf(later.back()))));
    const auto known = std::ranges::find(m_versions, sha256Hex(status.token.value()), &PolicyVersion::sha256);
    const QString version =
        known == m_versions.end()
            ? tr("Version %1").arg(policy.version)
            : tr("Version %1, signed by %2").arg(QString::number(policy.version), ui::shown(known->signer));
    m_standing->setText(
        policy.description.empty() ? version : tr("%1. %2").arg(version, ui::worded(policy.description)));
    m_standing->setToolTip(ui::plainToolTip(m_standing->text()));
    m_warnings->setNotes(ui::NoteList::ofRemarks(ui::Note::Mark::Warning, warningsAbout(policy)));
    m_abilities->setNotes(ui::NoteList::ofAbilities(policy));
    m_restrictions->setNotes(ui::NoteList::ofRestrictions(policy));
    m_fields->present(policy);
    m_tester->setPolicy(policy);
}

void SignedPolicyView::listVersions()
{
    for (const PolicyVersion& version : m_versions)
        new QTreeWidgetItem(
            m_history,
            {QString::number(version.policy.version), whenInstalled(version),
             ui::shown(version.installedBy.value_or("")),
             tr("%1 (%2…)").arg(ui::shown(version.signer), ui::shown(version.signerFingerprint).left(12))});
    m_history->setCurrentItem(m_history->topLevelItem(0));
    offerOtherVersions();
}

const Policy* SignedPolicyView::chosenVersion() const
{
    const int row = m_history->indexOfTopLevelItem(m_history->currentItem());
    return row < 0 ? nullptr : &m_versions.at(row).policy;
}

void SignedPolicyView::offerOtherVersions()
{
    m_against->clear();
    for (const PolicyVersion& version : m_versions)
        m_against->addItem(tr("version %1").arg(version.policy.version));
    const int before = m_history->indexOfTopLevelItem(m_history->currentItem()) + 1;
    m_against->setCurrentIndex(before < m_against->count() ? before : -1);
    m_against->setEnabled(m_versions.size() > 1);
    compareVersions();
}

void SignedPolicyView::compareVersions()
{
    const Policy* chosen = chosenVersion();
    if (chosen && m_against->currentIndex() >= 0)
        m_changes->setNotes(
            ui::NoteList::ofComparison(m_versions.at(m_against->currentIndex()).policy, *chosen));
    else
        m_changes->setNotes(
            {{ui::Note::Mark::Plain, chosen ? tr("This is the first version that this home has had.")
                                            : tr("The evidence log has no version of this policy.")}});
}

} // namespace mayfly::editor
