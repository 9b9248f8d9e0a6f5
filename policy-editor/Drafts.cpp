#include "policy-editor/Drafts.h"

#include "base/Random.h"
#include "policy/PolicyDocument.h"

#include <mutex>

namespace mayfly::editor {

class Draft::Step : public QUndoCommand {
public:
    Step(Draft& draft, std::string after, std::string place)
        : m_draft(draft)
        , m_before(draft.text())
        , m_after(std::move(after))
        , m_place(std::move(place))
    {
    }

    void undo() override { m_draft.setText(m_before); }
    void redo() override { m_draft.setText(m_after); }
    [[nodiscard]] int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_place != m_place)
            return false;
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Draft& m_draft;
    std::string m_before;
    std::string m_after;
    std::string m_place;
};

Draft::Draft(std::string id, std::string text)
    : m_id(std::move(id))
{
    setText(std::move(text));
}

void Draft::edit(std::string text, std::string place)
{
    if (text != m_text)
        m_history.push(new Step(*this, std::move(text), std::move(place)));
}

void Draft::setText(std::string text)
{
    m_text = std::move(text);
    if (const auto document = PolicyDocument::parse(m_text))
        m_name = document->get<std::string>(*fieldAt("name"));
    emit changed();
}

/// What is yet to be written. Whichever thread empties it, an older text never replaces a newer one.
class Drafts::Outbox {
public:
    explicit Outbox(Path folder)
        : m_folder(std::move(folder))
    {
    }

    void put(const std::string& id, std::optional<std::string> text)
    {
        const std::scoped_lock lock(m_listing);
        m_waiting[id] = std::move(text);
    }

    Status write()
    {
        const std::scoped_lock writing(m_writing);
        std::unique_lock lock(m_listing);
        const auto batch = m_waiting;
        lock.unlock();
        for (const auto& [id, text] : batch) {
            TRY(makeFolders(m_folder));
            const Path file = m_folder / (id + ".json");
            TRY(text ? replaceFile(file, *text) : removeTree(file));
            const std::scoped_lock again(m_listing);
            if (m_waiting.at(id) == text)
                m_waiting.erase(id);
        }
        return {};
    }

private:
    Path m_folder;
    std::mutex m_writing;
    std::mutex m_listing;
    std::map<std::string, std::optional<std::string>> m_waiting;
};

Drafts::Drafts(Path folder)
    : m_outbox(std::make_shared<Outbox>(std::move(folder)))
{
}

Drafts::~Drafts()
{
    std::ignore = m_outbox->write();
}

Drafts::Found Drafts::read(const Path& folder)
{
    if (!isPresent(folder))
        return {};
    const auto files = listFolder(folder);
    if (!files)
        return {.problems = {files.error().message}};
    Found found;
    for (const Path file : *files) {
        if (file.extension() != ".json")
            continue;
        if (auto text = readFile(folder / file))
            found.texts[file.stem()] = std::move(*text);
        else
            found.problems.push_back(text.error().message);
    }
    return found;
}

void Drafts::restore(const Texts& texts)
{
    for (const auto& [id, text] : texts) {
        if (!find(id))
            adopt(id, text);
    }
    emit changed();
}

Draft* Drafts::adopt(const std::string& id, std::string text)
{
    Draft* draft = m_drafts.emplace_back(std::make_unique<Draft>(id, std::move(text))).get();
    connect(draft, &Draft::changed, this, [this, draft] { save(draft->id(), draft->text()); });
    return draft;
}

Draft* Drafts::add(std::string text)
{
    Draft* draft = adopt(uniqueId("draft"), std::move(text));
    save(draft->id(), draft->text());
    return draft;
}

void Drafts::discard(const std::string& id)
{
    const auto found = std::ranges::find(m_drafts, id, &Draft::id);
    if (found == m_drafts.end())
        return;
    // It lives until whoever shows it has heard that it is gone.
    const std::unique_ptr<Draft> leaving = std::move(*found);
    m_drafts.erase(found);
    save(leaving->id(), std::nullopt);
}

Draft* Drafts::find(const std::string& id) const
{
    const auto found = std::ranges::find(m_drafts, id, &Draft::id);
    return found == m_drafts.end() ? nullptr : found->get();
}

Draft* Drafts::named(const std::string& name) const
{
    const auto found = std::ranges::find(m_drafts, name, &Draft::name);
    return found == m_drafts.end() ? nullptr : found->get();
}

void Drafts::save(const std::string& id, std::optional<std::string> text)
{
    m_outbox->put(id, std::move(text));
    m_changedSince = true;
    writeBehind();
    emit changed();
}

void Drafts::writeBehind()
{
    if (m_writing.isBusy() || !std::exchange(m_changedSince, false))
        return;
    m_writing.start([outbox = m_outbox] { return outbox->write(); },
                    [this](const Status& status) {
                        m_failed = !status;
                        emit saved(status);
                        writeBehind();
                    });
}

} // namespace mayfly::editor
