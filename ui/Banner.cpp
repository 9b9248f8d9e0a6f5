#include "ui/Banner.h"

#include <QBoxLayout>
#include <QPainter>

namespace mayfly::ui {

Banner::Banner(const char* name)
{
    setObjectName(QLatin1String(name));
    m_explanation->setWordWrap(true);
    m_explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Otherwise one long word from a tool would widen the window.
    m_explanation->setMinimumWidth(1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 8, 8);
    row->setSpacing(10);
    row->addWidget(m_shape);
    row->addWidget(m_heading);
    row->addWidget(m_explanation, 1);
    hide();
}

void Banner::addButton(QAction* action)
{
    layout()->addWidget(buttonFor(action));
}

void Banner::makeDismissible()
{
    QPushButton* dismiss = plainButton("dismiss", tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    layout()->addWidget(dismiss);
}

void Banner::tell(Tone tone, const QString& heading, const QString& explanation)
{
    m_tone = tone;
    m_shape->setIcon(theme::icon(tone));
    m_heading->setText(heading);
    m_explanation->setText(explanation);
    setAccessibleName(heading);
    setAccessibleDescription(explanation);
    show();
    update();
}

void Banner::tell(const QString& whatFailed, const Error& error)
{
    tell(Tone::Danger, whatFailed, shownAsSentence(error.text()));
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::colour(m_tone));
    painter.setBrush(theme::wash(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace mayfly::ui
