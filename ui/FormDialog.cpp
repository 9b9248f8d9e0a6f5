#include "ui/FormDialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>

namespace mayfly::ui {

FormDialog::FormDialog(QWidget* parent, const char* name, const QString& title, const QString& explanation,
                       const QString& verb)
    : QDialog(parent)
    , m_form(new QFormLayout(m_fields))
    , m_submit(plainButton("submit", verb))
{
    setObjectName(QLatin1String(name));
    setAccessibleName(title);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* heading = plainLabel("title", title, Emphasis::Title);
    QLabel* introduction = plainLabel("introduction", explanation);
    for (QLabel* label : {heading, introduction})
        label->setWordWrap(true);
    heading->setFixedWidth(fontMetrics().averageCharWidth() * 84);
    m_form->setContentsMargins(0, 4, 0, 4);
    auto* activity = make<QProgressBar>("activity", tr("Working"));
    activity->setRange(0, 0);
    activity->setFixedHeight(6);
    m_activity = activity;
    m_activity->hide();

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(plainButton("cancel", tr("Cancel")), QDialogButtonBox::RejectRole);
    buttons->addButton(m_submit, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::submitted);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* part :
         std::initializer_list<QWidget*>{heading, introduction, m_fields, m_problem, m_activity, buttons})
        column->addWidget(part);
    m_submit->setDefault(true);
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    if (label.isEmpty()) {
        m_form->addRow(field);
    } else {
        QLabel* caption = plainLabel("label", label);
        caption->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding); // level with the field's text
        m_form->addRow(caption, field);
    }
    if (!focusWidget() && (field->focusPolicy() & Qt::TabFocus) != 0)
        field->setFocus();
}

QLineEdit* FormDialog::addLine(const char* name, const QString& label, const QString& text)
{
    auto* line = make<QLineEdit>(name, label, text);
    addRow(label, line);
    return line;
}

QLineEdit* FormDialog::addSecret(const char* name, const QString& label)
{
    QLineEdit* line = addLine(name, label);
    line->setEchoMode(QLineEdit::Password);
    return line;
}

void FormDialog::complain(const Error& error)
{
    m_problem->tell(tr("Not done"), error);
}

void FormDialog::reject()
{
    // A second time closes it, in case the work is stuck.
    if (m_job.isBusy() && !std::exchange(m_askedToStop, true))
        return m_job.requestStop();
    m_job.abandon();
    QDialog::reject();
}

void FormDialog::setBusy(bool busy)
{
    m_askedToStop = false;
    m_problem->hide();
    m_activity->setVisible(busy);
    m_submit->setEnabled(!busy);
    m_fields->setEnabled(!busy);
    if (QWidget* last = m_fields->focusWidget(); last && !busy)
        last->setFocus();
}

} // namespace mayfly::ui
