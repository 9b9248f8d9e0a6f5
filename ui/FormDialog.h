#pragma once

#include "ui/Banner.h"
#include "ui/Job.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;

namespace mayfly::ui {

/// Asks for a few things, and stays open until the work that they are for has succeeded, so that a mistake
/// loses nothing that was typed. Show it with `open`; it deletes itself. Its button is named "submit", and
/// its banner "problem".
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const char* name, const QString& title, const QString& explanation,
               const QString& verb);

    /// An empty label gives the field the whole width.
    void addRow(const QString& label, QWidget* field);
    QLineEdit* addLine(const char* name, const QString& label, const QString& text = {});
    QLineEdit* addSecret(const char* name, const QString& label);

    /// As for a Job, where `work` gives a Result. On success the dialog closes, and `then` gets that result.
    template <class Work, class Then>
    void attempt(Work work, Then then)
    {
        setBusy(true);
        m_job.start(std::move(work), [this, then = std::move(then)](auto result) mutable {
            setBusy(false);
            if (!result)
                return complain(result.error());
            accept();
            then(std::move(result));
        });
    }

    void complain(const Error& error);
    /// While there is work, asks it to stop instead: it may succeed all the same, and the user should know.
    void reject() override;

signals:
    void submitted();

private:
    void setBusy(bool busy);

    QWidget* m_fields = new QWidget;
    QFormLayout* m_form;
    Banner* m_problem = new Banner("problem");
    QWidget* m_activity;
    QPushButton* m_submit;
    Job m_job;
    bool m_askedToStop = false;
};

} // namespace mayfly::ui
