#pragma once

#include <vterm.h>

#include <memory>

namespace mayfly::terminal {

using Vterm = std::unique_ptr<VTerm, decltype(&vterm_free)>;

inline Vterm makeVterm(int rows, int columns)
{
    Vterm made(vterm_new(rows, columns), vterm_free);
    vterm_set_utf8(made.get(), 1);
    return made;
}

/// `Callback<&Class::method>::call` is the method as libvterm wants it: a function that takes the object
/// last, and says that it has dealt with the event.
template <auto method>
struct Callback;

template <class Class, class... Arguments, void (Class::*method)(Arguments...)>
struct Callback<method> {
    static int call(Arguments... arguments, void* object)
    {
        (static_cast<Class*>(object)->*method)(arguments...);
        return 1;
    }
};

} // namespace mayfly::terminal
