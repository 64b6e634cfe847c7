# The default image of the container sandbox, which Retort builds on first use. By hand:
#     docker build --file packaging/Dockerfile --tag my-sandbox resources/guest
# BASE may be any recent Debian or Ubuntu.
ARG BASE=debian:trixie-slim
FROM ${BASE}

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates curl file fonts-noto-cjk git procps python3 python3-venv tzdata unzip \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.txt /opt/requirements.txt
RUN python3 -m venv /opt/python \
    && /opt/python/bin/python3 -m pip install --no-cache-dir --only-binary :all: --requirement /opt/requirements.txt

ENV PATH=/opt/python/bin:/usr/local/bin:/usr/bin:/bin RETORT_FONT_CACHE=/var/cache/matplotlib

# Listing the fonts takes seconds, which every new sandbox would otherwise spend on its first chart.
RUN MPLCONFIGDIR=$RETORT_FONT_CACHE python3 -c "import matplotlib.font_manager" && chmod -R a+rX "$RETORT_FONT_CACHE"

USER 65534:65534
