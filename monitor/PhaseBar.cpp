#include "monitor/PhaseBar.h"

#include "ui/StateWords.h"

#include <QPainter>

namespace mayfly::monitor {
namespace {

constexpr int barHeight = 8;

/// The tool's own time stands apart. Mayfly's phases grow darker toward it.
QColor colourOf(Phase phase)
{
    if (phase == Phase::Running)
        return ui::theme::colour(ui::Colour::Good);
    QColor colour = ui::theme::colour(phase == Phase::Queue    ? ui::Colour::Caution
                                      : phase < Phase::Running ? ui::Colour::Accent
                                                               : ui::Colour::Muted);
    constexpr std::array strengths{0.25F, 0.5F, 1.0F, 0.75F, 1.0F, 1.0F, 1.0F, 0.5F};
    colour.setAlphaF(strengths.at(static_cast<size_t>(phase)));
    return colour;
}

} // namespace

PhaseBar::PhaseBar()
{
    setObjectName("phaseBar");
    setAccessibleName(tr("Time in each phase"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QString PhaseBar::captionOf(const PhaseTime& time)
{
    const std::array names{tr("Unpacking"),    tr("Authorizing"), tr("Queue"),   tr("Provisioning"),
                           tr("Initializing"), tr("Running"),     tr("Capture"), tr("Cleanup")};
    return names.at(static_cast<size_t>(time.phase)) + " " + ui::briefly(Milliseconds(time.ms));
}

void PhaseBar::present(std::vector<PhaseTime> phases)
{
    m_phases = std::move(phases);
    QStringList captions;
    for (const PhaseTime& time : m_phases)
        captions << captionOf(time);
    setAccessibleDescription(captions.join(", "));
    setToolTip(captions.join('\n'));
    update();
}

QSize PhaseBar::sizeHint() const
{
    return {0, barHeight + 2 + fontMetrics().lineSpacing()};
}

void PhaseBar::paintEvent(QPaintEvent*)
{
    int64_t total = 0;
    for (const PhaseTime& time : m_phases)
        total += time.ms;
    QPainter painter(this);
    painter.setPen(ui::theme::colour(ui::Colour::Muted));
    QRectF share(0, 0, 0, barHeight);
    QRect key(0, barHeight + 2, 0, fontMetrics().lineSpacing());
    for (const PhaseTime& time : m_phases) {
        share.setWidth(width() * static_cast<double>(time.ms) /
                       static_cast<double>(std::max<int64_t>(total, 1)));
        painter.fillRect(share, colourOf(time.phase));
        share.moveLeft(share.right());

        const QString caption = captionOf(time);
        key.setWidth(fontMetrics().horizontalAdvance(caption) + 3 * barHeight);
        painter.fillRect(key.left(), key.center().y() - barHeight / 2 + 1, barHeight, barHeight,
                         colourOf(time.phase));
        painter.drawText(key.adjusted(barHeight + 3, 0, 0, 0), Qt::AlignVCenter, caption);
        key.translate(key.width(), 0);
    }
}

} // namespace mayfly::monitor
