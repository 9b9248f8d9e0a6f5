#pragma once

#include "ui/Theme.h"

#include <QPlainTextEdit>

#include <optional>

namespace mayfly::ui {

/// Short passages of hostile text under headings of ours, with every hidden character spelled out and marked.
class RevealedText : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Passage {
        /// Ours, and may be empty.
        QString heading;
        std::string text;
        std::optional<Tone> tone;
    };

    using Passages = std::vector<Passage>;

    /// Past this, it says how much is left out.
    static constexpr int64_t mostBytes = 32 * 1024;

    RevealedText(const char* name, const QString& spokenName);

    void present(Passages passages);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    Passages m_passages;
};

} // namespace mayfly::ui
