#pragma once

#include "messages/Message.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>

// Generous, because no test here measures time.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, tasuki::test::patience())

#define REGISTER_TEST(Class)                                                                       \
    const bool is##Class##Registered = tasuki::test::registerTest<Class>(#Class)

namespace tasuki::test {

int patience();
void addTest(const char* name, QObject* (*make)()) noexcept;

template <typename Class>
QObject* makeTest()
{
    return new Class;
}

template <typename Class>
bool registerTest(const char* name) noexcept
{
    addTest(name, makeTest<Class>);
    return true;
}

// The first argument names the test class; the rest are Qt Test's own.
int runNamedTest(QStringList arguments);

// A temporary folder to write files into.
class Folder : public QTemporaryDir {
public:
    void write(const QString& name, const QByteArray& content) const;
    [[nodiscard]] QByteArray read(const QString& name) const;
};

} // namespace tasuki::test
