#pragma once

#include "evidence/Blobs.h"
#include "ui/Banner.h"
#include "ui/Job.h"

class QCheckBox;
class QPlainTextEdit;

namespace mayfly::ui {

/// Any bytes as text with escapes, or as hex, a page at a time. No decoder ever sees them.
class BytesView : public QWidget {
    Q_OBJECT

public:
    static constexpr int64_t pageBytes = 32 * kib;

    struct Range {
        int64_t offset = 0;
        int64_t size = 0;
    };

    /// The text itself is in a QPlainTextEdit whose object name is `name` with "Text" added.
    BytesView(const char* name, const QString& spokenName);

    void present(std::string bytes) { present(std::move(bytes), Range()); }
    /// Turns to the marked bytes, and selects them.
    void present(std::string bytes, Range marked);
    /// Nothing is shown until all of the blob has been read and has matched its digest.
    void present(const BlobReader& reader, const std::string& sha256);
    void clear(const QString& placeholder = {});
    /// For a protocol whose lines all end in CR LF. In text, that is then a line break with no escape.
    void expectCrLf() { m_expectsCrLf = true; }

private:
    using Source = std::function<Status(const ChunkSink&)>;
    struct Excerpt;

    void start(Source source, Range marked);
    void load(int64_t offset, std::optional<bool> asHex);
    void display(const Result<Excerpt>& excerpt);

    Source m_source;
    Range m_marked;
    int64_t m_offset = 0;
    bool m_expectsCrLf = false;
    QPlainTextEdit* m_text;
    Banner* m_problem = new Banner("bytesProblem");
    QWidget* m_footer = new QWidget;
    QLabel* m_extent = plainLabel("extent", {}, Emphasis::Muted);
    QCheckBox* m_hex;
    QPushButton* m_previous = plainButton("previousPage", tr("Previous"));
    QPushButton* m_next = plainButton("nextPage", tr("Next"));
    Job m_loading;
};

} // namespace mayfly::ui
