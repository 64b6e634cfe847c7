# The runtimes of C#, F# and PowerShell. They are large, so only those who ask for them, and the tests, wait for them.

dotnet_packages=(dotnet-sdk=10 'powershell>=7.4')

install_dotnet() {
    conda_create "$1" "${dotnet_packages[@]}"
}

provide_dotnet() {
    provide "$cache/dotnet" "${dotnet_packages[*]}" "the .NET SDK and PowerShell" install_dotnet
}
