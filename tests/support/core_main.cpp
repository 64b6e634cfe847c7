#include "tests/support/suites.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return retort::testing::runSuite(QCoreApplication::arguments());
}
