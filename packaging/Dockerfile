# The default image of the container sandbox, which Retort builds on first use. By hand:
#     docker build --file packaging/Dockerfile --target analysis --tag my-sandbox resources/guest
# The target "dotnet" adds C#, F# and PowerShell, and "r" adds R. BASE may be any recent Debian or Ubuntu.
ARG BASE=debian:trixie-slim
ARG MICROMAMBA=mambaorg/micromamba:2
FROM ${BASE} AS analysis

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates curl file fonts-noto-cjk git procps python3 python3-venv tzdata unzip \
    && rm -rf /var/lib/apt/lists/*

# The PDF writer and the document viewer. Those that Retort installs on Windows or macOS cannot run in a container.
# Written by "packaging/dev pin".
ARG DOCUMENT_PACKAGES="typst==0.15.2 ironcalc==0.9.1 office2pdf-python==0.4.0;platform_machine=='x86_64'"
COPY requirements.txt requirements.lock /opt/
RUN python3 -m venv /opt/python \
    && /opt/python/bin/python3 -m pip install --no-cache-dir --only-binary :all: \
        --requirement /opt/requirements.txt --constraint /opt/requirements.lock $DOCUMENT_PACKAGES

ENV PATH=/opt/python/bin:/usr/local/bin:/usr/bin:/bin RETORT_FONT_CACHE=/var/cache/matplotlib

# Listing the fonts takes seconds, which every new sandbox would otherwise spend on its first chart.
RUN MPLCONFIGDIR=$RETORT_FONT_CACHE python3 -c "import matplotlib.font_manager" && chmod -R a+rX "$RETORT_FONT_CACHE"

USER 65534:65534

# Debian packs neither .NET nor PowerShell.
FROM ${MICROMAMBA} AS dotnet-files
USER root
# Written by "packaging/dev pin".
ARG DOTNET_PACKAGES="dotnet-sdk<=10.0.401 powershell<=7.6.6"
RUN micromamba create --yes --always-copy --prefix /opt/dotnet --override-channels --channel conda-forge \
        $DOTNET_PACKAGES \
    && chmod -R a+rX /opt/dotnet

FROM analysis AS dotnet
COPY --from=dotnet-files /opt/dotnet /opt/dotnet
ENV PATH=/opt/dotnet/lib/dotnet:/opt/dotnet/powershell:$PATH DOTNET_ROOT=/opt/dotnet/lib/dotnet

FROM ${MICROMAMBA} AS r-files
USER root
# Written by "packaging/dev pin".
ARG R_PACKAGES="r-base<=4.5.3 r-irkernel<=1.3.2 r-ggplot2<=4.0.3 r-dplyr<=1.2.1"
RUN micromamba create --yes --always-copy --prefix /opt/r --override-channels --channel conda-forge $R_PACKAGES \
    && chmod -R a+rX /opt/r

FROM analysis AS r
COPY --from=r-files /opt/r /opt/r
ENV JUPYTER_PATH=/opt/r/share/jupyter
