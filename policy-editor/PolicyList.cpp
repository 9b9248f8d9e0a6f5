#include "policy-editor/PolicyList.h"

#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QHeaderView>

namespace mayfly::editor {

PolicyList::PolicyList()
{
    setObjectName("policyList");
    setAccessibleName(tr("Drafts and installed policies"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (m_choices.contains(item))
            emit chosen(m_choices.at(item));
    });
}

void PolicyList::addHeading(const QString& title)
{
    auto* heading = new QTreeWidgetItem(this, {title});
    heading->setFlags(Qt::NoItemFlags);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(0, bold);
}

void PolicyList::fill(const Drafts& drafts, const PolicyStock& stock, const Choice& current)
{
    const QSignalBlocker quiet(this);
    m_choices.clear();
    clear();
    const auto add = [&](const Choice& choice, const QIcon& icon, const QString& name, const QString& note) {
        auto* item = new QTreeWidgetItem(this, {name, note});
        item->setIcon(0, icon);
        item->setToolTip(0, ui::plainToolTip(name));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        m_choices[item] = choice;
        if (choice == current)
            setCurrentItem(item);
    };
    if (!drafts.all().empty())
        addHeading(tr("Drafts"));
    for (const auto& draft : drafts.all())
        add({true, draft->id()}, ui::theme::icon("draft"),
            draft->name().empty() ? tr("Unnamed") : ui::shown(draft->name()), {});
    addHeading(tr("Installed"));
    for (const InstalledPolicy& each : stock.policies) {
        const bool usable = each.policy && !each.status.problem;
        add({false, each.status.name}, usable ? ui::theme::icon("shield") : ui::theme::icon(ui::Tone::Danger),
            ui::shown(each.status.name), usable ? tr("v%1").arg(each.policy->version) : tr("unusable"));
    }
}

} // namespace mayfly::editor
