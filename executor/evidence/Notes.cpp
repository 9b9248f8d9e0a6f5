#include "evidence/Notes.h"

#include "evidence/Log.h"
#include "evidence/Query.h"

namespace mayfly::notes {

Status add(Db& db, const std::string& runId, std::string_view text, const std::string& by)
{
    text = trimmed(text);
    if (text.empty())
        return refuse("a note needs some text");
    if (std::ssize(text) > longestText)
        return refuse("the note is longer than the limit of {}", sizeInWords(longestText));
    if (!Query(db, "SELECT 1 FROM runs WHERE id = ?", runId).nextRow())
        return refuse("there is no run {}", runId).withCure("`mayfly runs` lists them.");
    log::append(db, entry, runId, log::Note{{"text", std::string(text)}, {"by", by}});
    return {};
}

} // namespace mayfly::notes
