#include "ui/NoticeView.h"

#include <QBoxLayout>

namespace mayfly::ui {

NoticeView::NoticeView(const char* name, Form form)
    : m_shape(new Glyph(form == Form::Line ? 16 : 40))
{
    setObjectName(QLatin1String(name));
    if (form == Form::Line) {
        m_explanation->setAlignment(Qt::AlignVCenter);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(4, 2, 4, 2);
        row->addWidget(m_shape);
        row->addWidget(m_heading);
        row->addWidget(m_explanation, 1);
        return;
    }
    m_explanation->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    column->addWidget(m_shape, 0, Qt::AlignHCenter);
    column->addWidget(m_heading, 0, Qt::AlignHCenter);
    column->addWidget(m_explanation);
    column->addStretch();
}

void NoticeView::tell(const Notice& notice)
{
    m_shape->setIcon(notice.label.shape());
    m_heading->setText(notice.label.word);
    m_explanation->setText(notice.explanation);
    setAccessibleName(notice.label.word);
    setAccessibleDescription(notice.explanation);
}

} // namespace mayfly::ui
