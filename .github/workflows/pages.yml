# Publishes the site, with its store kit. In the repository's settings, set Pages to GitHub Actions.
# A store's fork may add rulings.json at the top of the repository, and a STORE_NAME variable.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: make setup
      - name: Build the site and its kit
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          STORE_NAME: ${{ vars.STORE_NAME }}
        run: |
          options=(--site-url "$SITE_URL" --store-name "$STORE_NAME")
          if [ -f rulings.json ]; then options+=(--rulings rulings.json); fi
          .venv/bin/tableside build --out site "${options[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
