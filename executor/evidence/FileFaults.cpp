#include "evidence/FileFaults.h"

#include "evidence/Query.h"

#include <sqlite3.h>

namespace mayfly {

std::vector<std::string> faultsOfFile(Db& db, std::stop_token stop)
{
    constexpr int stepsBetweenLooks = 10'000;
    const auto isStopped = [](void* token) {
        return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
    };
    sqlite3_progress_handler(db.getHandle(), stepsBetweenLooks, isStopped, &stop);
    std::vector<std::string> faults;
    const Status checked = catchingSqliteErrors([&] {
        for (Query row(db, "PRAGMA integrity_check(10)"); row.nextRow();)
            faults.push_back(row.text(0));
        return Status();
    });
    sqlite3_progress_handler(db.getHandle(), 0, nullptr, nullptr);
    if (!checked && !stop.stop_requested())
        faults.push_back(checked.error().message);
    std::erase(faults, "ok");
    return faults;
}

} // namespace mayfly
