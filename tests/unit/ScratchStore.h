#pragma once

#include "Checks.h"
#include "base/Home.h"
#include "evidence/Store.h"

namespace mayfly {

/// A fixture with a new evidence store in a home of its own.
class ScratchStore : public testing::Test {
protected:
    void write(const std::function<void(Db&)>& work) const
    {
        must(store->write([&](Db& db) {
            work(db);
            return Status();
        }));
    }

    ScratchFolder scratch;
    Home home{scratch / "home"};
    PrivateKey logKey = PrivateKey::generate();
    std::unique_ptr<Store> store = must(Store::open(home.evidence(), logKey));
};

} // namespace mayfly
