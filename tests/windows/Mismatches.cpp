// Each line of main() would mix the two standard libraries. test_toolchain.py expects it not to
// link.

#include <QException>
#include <QWebEnginePage>

#include <iostream>

int main()
{
    std::ignore = QByteArray("a string, returned").toStdString();
    QWebEnginePage().runJavaScript(QStringLiteral("a function, passed"), [](const QVariant&) {});
    QException().raise(); // Its base is std::exception.
    return std::cin.get();
}
