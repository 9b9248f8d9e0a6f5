#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <functional>

namespace mayfly::ui {

/// Stands in for a widget until it is first shown or needed, so that a tab which nobody opens costs nothing.
template <class Content>
class Lazy : public QWidget {
public:
    explicit Lazy(std::function<Content*()> make)
        : m_make(std::move(make))
    {
    }

    /// Null until it is made.
    [[nodiscard]] Content* ifMade() const { return m_content; }

    Content& content()
    {
        if (!m_content) {
            m_content = m_make();
            auto* frame = new QVBoxLayout(this);
            frame->setContentsMargins({});
            frame->addWidget(m_content);
            setFocusProxy(m_content);
        }
        return *m_content;
    }

    void setVisible(bool visible) override
    {
        if (visible)
            content();
        QWidget::setVisible(visible);
    }

private:
    std::function<Content*()> m_make;
    Content* m_content = nullptr;
};

} // namespace mayfly::ui
