#include "policy-editor/Revoke.h"

#include "ui/Facts.h"
#include "ui/FormDialog.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace mayfly::editor {
namespace {

class Revoking {
    Q_DECLARE_TR_FUNCTIONS(mayfly::editor::Revoking)

public:
    static void ask(QWidget* parent, ui::Hub& hub, api::Revoke request, const QString& title)
    {
        auto* dialog = new ui::FormDialog(
            parent, "revoke", tr("Revoke %1?").arg(title),
            consequenceOf(request.kind) + u' ' +
                tr("Tools that are running go on, and old evidence still verifies. This cannot be undone."),
            tr("Revoke"));
        QLineEdit* reason = dialog->addLine("reason", tr("Reason"));
        reason->setPlaceholderText(tr("Kept in the evidence log, with your name"));
        QObject::connect(dialog, &ui::FormDialog::submitted, [=, &hub]() mutable {
            request.reason = reason->text().toStdString();
            dialog->attempt(
                [engine = hub.engine(), request] { return engine.call(request); },
                [=, &hub](const Result<api::Revoked>& revoked) { report(parent, hub, *revoked, title); });
        });
        dialog->open();
    }

private:
    static constexpr size_t mostListed = 500;

    static QString consequenceOf(Revocable kind)
    {
        if (kind == Revocable::Policy)
            return tr("No new or queued run can use it until a higher version is signed.");
        if (kind == Revocable::Key)
            return tr("No new or queued run can use a policy, an image or a layer that it signed.");
        return tr("No new or queued run can use it, whichever policy pins it.");
    }

    static void report(QWidget* parent, ui::Hub& hub, const api::Revoked& revoked, const QString& title)
    {
        QStringList news{revoked.runs.empty() ? tr("No run has used it.")
                                              : tr("Runs that used it: %L1.").arg(revoked.runs.size())};
        if (revoked.runs.size() > mostListed)
            news << tr("These are the newest %L1.").arg(mostListed);
        if (revoked.revocation.kind != Revocable::Policy && !revoked.policies.empty())
            news << tr("Out of use until they are signed anew: %1.")
                        .arg(ui::shown(joinFirst(revoked.policies, 20)));
        auto* dialog = new ui::FormDialog(parent, "revoked", tr("Revoked %1").arg(title), news.join(u' '),
                                          tr("Open evidence"));
        dialog->findChild<QPushButton*>("cancel")->setText(tr("Close"));
        QTreeWidget* list = listOf(revoked.runs);
        dialog->addRow({}, list);
        list->setVisible(!revoked.runs.empty());
        dialog->findChild<QPushButton*>("submit")->setVisible(!revoked.runs.empty());
        QObject::connect(list, &QTreeWidget::itemDoubleClicked, dialog, &ui::FormDialog::submitted);
        QObject::connect(dialog, &ui::FormDialog::submitted, [dialog, list, &hub] {
            dialog->accept();
            emit hub.evidenceWanted(list->currentItem()->text(0).toStdString());
        });
        dialog->open();
    }

    static QTreeWidget* listOf(const std::vector<api::PastRun>& runs)
    {
        auto* list = ui::make<QTreeWidget>("pastRuns", tr("Runs that used it"));
        list->setHeaderLabels({tr("Run"), tr("Started"), tr("Tool"), tr("Policy")});
        list->setRootIsDecorated(false);
        list->setUniformRowHeights(true);
        list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        for (const api::PastRun& run : std::span(runs).first(std::min(runs.size(), mostListed))) {
            list->addTopLevelItem(new QTreeWidgetItem(
                {ui::shown(run.id), ui::shownTime(run.at), ui::shown(run.tool).left(40),
                 tr("%1 v%2").arg(ui::shown(run.policy.name), QString::number(run.policy.version))}));
        }
        list->setCurrentItem(list->topLevelItem(0));
        return list;
    }
};

} // namespace

void askAndRevoke(QWidget* parent, ui::Hub& hub, Revocable kind, const std::string& subject,
                  const QString& title)
{
    Revoking::ask(parent, hub, {kind, subject}, title);
}

} // namespace mayfly::editor
