#include "core/platform/storage.h"

#include "core/error.h"
#include "core/platform/page_browser.h"

namespace pixelaula {

QString shownPath(const QString& path)
{
    return path.section('/', -1);
}

QString platform::usualUserFolder()
{
    return QString::fromEcmaString(page()["keptFolder"]);
}

void platform::afterWriting(const QString& path)
{
    if (!path.startsWith(usualUserFolder() + '/')) {
        page().call<void>("download", path.toEcmaString());
    } else if (!page()["canKeep"].as<bool>()) {
        throw Error(Text(
            "Files", "The browser does not let this page store anything, or has no room left."));
    }
}

} // namespace pixelaula
