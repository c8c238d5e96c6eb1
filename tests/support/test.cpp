#include "tests/support/test.h"

#include <QFileInfo>

#include <iostream>
#include <map>
#include <memory>

namespace lanesmith::testing {
namespace {

std::map<QString, QObject* (*)()>& suites() {
    static std::map<QString, QObject* (*)()> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, QObject* (*create)()) {
    return suites().emplace(QFileInfo(file).baseName(), create).second;
}

QString sourcePath(const QString& relative) {
    return LANESMITH_SOURCE_DIR "/" + relative;
}

QString referencePath(const QString& relative) {
    return QFileInfo(sourcePath("../shared/reference/" + relative)).canonicalFilePath();
}

} // namespace lanesmith::testing

int main(int argc, char** argv) {
    using lanesmith::testing::suites;
    const auto suite = argc > 1 ? suites().find(argv[1]) : suites().end();
    if (suite == suites().end()) {
        std::cerr << "Name one of these suites, then any of Qt Test's options:\n";
        for (const auto& [name, create] : suites()) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }
    // Properties see the same cases on every run, unless RC_PARAMS asks for others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=200");
    }
    // The programs that a test starts leave the user's cache alone.
    qputenv("LANESMITH_CACHE", "off");
    // A suite that needs an application object holds one as its first member.
    const std::unique_ptr<QObject> tests(suite->second());
    argv[1] = argv[0];
    return QTest::qExec(tests.get(), argc - 1, argv + 1);
}
