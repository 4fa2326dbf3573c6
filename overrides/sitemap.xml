<?xml version="1.0" encoding="UTF-8"?>
{#- Material would take over the links listed here. widgets/site/navigation.js does that on any host. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"></urlset>
