#include "support/Suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication app(argc, argv);
    return tasuki::test::runNamedTest(QCoreApplication::arguments());
}
