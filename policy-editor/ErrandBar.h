#pragma once

#include "base/Text.h"
#include "imaging/Errand.h"
#include "ui/Banner.h"
#include "ui/Job.h"

namespace mayfly::editor {

/// One piece of long work at a time: its latest step and a way to cancel it, and afterwards how it went.
class ErrandBar : public QWidget {
    Q_OBJECT

public:
    ErrandBar();

    /// `work` takes an Errand, owns all that it uses and gives a Result. `then` gets that, if it succeeded.
    template <class Work, class Then>
    void start(const QString& title, const QString& ifItFails, Work work, Then then)
    {
        m_job.start(
            [this, work = std::move(work)](const ui::Task::Link& link) {
                const ui::StopEvent stopped(link.stopToken());
                const auto tell = [&](std::string_view step) {
                    link.post([this, text = ui::shownAsSentence(trimmed(step))] { m_step->setText(text); });
                };
                return work(Errand{tell, stopped.fd()});
            },
            [this, ifItFails, then = std::move(then)](auto result) {
                end(ifItFails, result ? nullptr : &result.error());
                if (result)
                    then(std::move(result));
            });
        begin(title);
    }

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    [[nodiscard]] QString title() const { return m_title->text(); }
    [[nodiscard]] ui::Banner& news() const { return *m_news; }

    QAction* const cancel = ui::makeAction(this, "cancelImageWork", tr("Cancel"));

signals:
    void busyChanged();

private:
    void begin(const QString& title);
    void end(const QString& ifItFails, const Error* error);

    QWidget* m_activity = new QWidget;
    QLabel* m_title = ui::plainLabel("errandTitle", {}, ui::Emphasis::Strong);
    QLabel* m_step = ui::plainLabel("errandStep", {}, ui::Emphasis::Muted);
    ui::Banner* m_news = new ui::Banner("imageNews");
    ui::Job m_job;
};

} // namespace mayfly::editor
