#include "ui/Layouts.h"

#include "ui/Controls.h"

namespace mayfly::ui {
namespace {

class TurningSplitter : public QSplitter {
public:
    explicit TurningSplitter(std::initializer_list<std::pair<QWidget*, int>> parts)
    {
        setChildrenCollapsible(false);
        for (const auto& [part, weight] : parts) {
            addWidget(part);
            m_weights << weight * 1000;
        }
        setSizes(m_weights);
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        const bool isNarrow = width() < fontMetrics().averageCharWidth() * 150;
        if (const Qt::Orientation wanted = isNarrow ? Qt::Vertical : Qt::Horizontal;
            orientation() != wanted) {
            setOrientation(wanted);
            setSizes(m_weights);
        }
        QSplitter::resizeEvent(event);
    }

private:
    QList<int> m_weights;
};

} // namespace

QHBoxLayout* headerRow(QLabel* title, QLabel* subtitle)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {title, subtitle}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    return row;
}

QScrollArea* scrolling(const char* name, const QString& spokenName, QWidget* content)
{
    auto* area = make<QScrollArea>(name, spokenName);
    content->setContentsMargins(14, 12, 14, 12);
    content->setBackgroundRole(QPalette::Base);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QSplitter* sharing(std::initializer_list<std::pair<QWidget*, int>> parts)
{
    return new TurningSplitter(parts);
}

} // namespace mayfly::ui
