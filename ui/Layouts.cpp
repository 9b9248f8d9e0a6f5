#include "ui/Layouts.h"

#include "ui/Controls.h"

namespace mayfly::ui {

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

} // namespace mayfly::ui
