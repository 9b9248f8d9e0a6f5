#pragma once

#include "base/Home.h"
#include "ui/Job.h"

#include <QUndoStack>

#include <map>

namespace mayfly::editor {

/// A policy that is being written. Its text, valid or not, is all of its state.
class Draft : public QObject {
    Q_OBJECT

public:
    Draft(std::string id, std::string text);

    [[nodiscard]] const std::string& id() const { return m_id; }
    [[nodiscard]] const std::string& text() const { return m_text; }
    /// The last that could be read from the text.
    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// Edits in a row at the same `place` are undone as one.
    void edit(std::string text, std::string place);

signals:
    void changed();

private:
    class Step;
    void setText(std::string text);

    std::string m_id;
    std::string m_text;
    std::string m_name;
    QUndoStack m_history;
};

/// A home's drafts: ID.json for each, replaced after every change, so that a crash loses next to nothing.
class Drafts : public QObject {
    Q_OBJECT

public:
    /// By id.
    using Texts = std::map<std::string, std::string>;

    struct Found {
        Texts texts;
        /// Why each of the others could not be read. Their files are left alone.
        std::vector<std::string> problems;
    };

    static Path folderOf(const Home& home) { return home.policies().parent_path() / "drafts"; }

    explicit Drafts(Path folder);
    /// Writes what is not written yet.
    ~Drafts() override;

    /// Blocks.
    static Found read(const Path& folder);
    void restore(const Texts& texts);

    Draft* add(std::string text);
    void discard(const std::string& id);
    /// These give null if there is none.
    [[nodiscard]] Draft* find(const std::string& id) const;
    [[nodiscard]] Draft* named(const std::string& name) const;
    [[nodiscard]] const std::vector<std::unique_ptr<Draft>>& all() const { return m_drafts; }
    [[nodiscard]] bool lastSaveFailed() const { return m_failed; }

signals:
    /// One came, went or changed.
    void changed();
    /// After each attempt. What failed is tried again with the next change.
    void saved(const mayfly::Status& status);

private:
    class Outbox;

    Draft* adopt(const std::string& id, std::string text);
    /// No text removes the file.
    void save(const std::string& id, std::optional<std::string> text);
    void writeBehind();

    std::vector<std::unique_ptr<Draft>> m_drafts;
    std::shared_ptr<Outbox> m_outbox;
    ui::Job m_writing;
    bool m_changedSince = false;
    bool m_failed = false;
};

} // namespace mayfly::editor
