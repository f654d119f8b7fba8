# A cluster with the shapes and settings that terraform-aws-eks 21 leaves behind: generated names, security
# groups of its own, a KMS key, add-ons at pinned versions, and a node group on its own launch template.

variable "name" { type = string }
variable "vpc_id" { type = string }
variable "subnet_ids" { type = list(string) }

data "aws_caller_identity" "me" {}

locals {
  tags = { team = "platform" }
  roles = {
    cluster = { service = "eks", prefix = "${var.name}-cluster-" }
    node    = { service = "ec2", prefix = "default-eks-node-group-" }
  }
  policies = {
    AmazonEKSClusterPolicy             = "cluster"
    AmazonEKSWorkerNodePolicy          = "node"
    AmazonEC2ContainerRegistryReadOnly = "node"
    AmazonEKS_CNI_Policy               = "node"
  }
}

resource "aws_iam_role" "this" {
  for_each    = local.roles
  name_prefix = each.value.prefix
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "${each.value.service}.amazonaws.com" } }]
  })
}

resource "aws_iam_role_policy_attachment" "this" {
  for_each   = local.policies
  role       = aws_iam_role.this[each.value].name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}

resource "aws_security_group" "this" {
  for_each    = local.roles
  name_prefix = "${var.name}-${each.key}-"
  vpc_id      = var.vpc_id
}

resource "aws_kms_key" "this" {}

resource "aws_cloudwatch_log_group" "this" {
  name              = "/aws/eks/${var.name}/cluster"
  retention_in_days = 90
  tags              = merge(local.tags, { Name = "/aws/eks/${var.name}/cluster" })
}

resource "aws_eks_cluster" "this" {
  name                          = var.name
  version                       = "1.33"
  role_arn                      = aws_iam_role.this["cluster"].arn
  enabled_cluster_log_types     = ["api", "audit", "authenticator"]
  bootstrap_self_managed_addons = false
  tags                          = local.tags
  depends_on                    = [aws_iam_role_policy_attachment.this, aws_cloudwatch_log_group.this]

  access_config {
    authentication_mode                         = "API_AND_CONFIG_MAP"
    bootstrap_cluster_creator_admin_permissions = false
  }
  vpc_config {
    subnet_ids              = var.subnet_ids
    security_group_ids      = [aws_security_group.this["cluster"].id]
    endpoint_private_access = true
    endpoint_public_access  = true
  }
  kubernetes_network_config {
    ip_family = "ipv4"
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = aws_kms_key.this.arn
    }
  }
}

resource "aws_iam_openid_connect_provider" "this" {
  url            = aws_eks_cluster.this.identity[0].oidc[0].issuer
  client_id_list = ["sts.amazonaws.com"]
}

resource "aws_eks_access_entry" "creator" {
  cluster_name  = aws_eks_cluster.this.id
  principal_arn = data.aws_caller_identity.me.arn
  tags          = local.tags
}

resource "aws_eks_access_policy_association" "creator" {
  cluster_name  = aws_eks_cluster.this.id
  principal_arn = aws_eks_access_entry.creator.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"
  access_scope {
    type = "cluster"
  }
}

resource "aws_eks_addon" "this" {
  for_each      = toset(["vpc-cni", "kube-proxy", "coredns"])
  cluster_name  = aws_eks_cluster.this.id
  addon_name    = each.key
  addon_version = "v1.33.9-eksbuild.7"
  preserve      = true
  tags          = local.tags
}

resource "aws_launch_template" "default" {
  name_prefix            = "default-"
  description            = "Custom launch template for the default group"
  update_default_version = true
  vpc_security_group_ids = [aws_security_group.this["node"].id]
  metadata_options {
    http_tokens                 = "required"
    http_put_response_hop_limit = 1
  }
}

resource "aws_eks_node_group" "default" {
  cluster_name           = aws_eks_cluster.this.id
  node_group_name_prefix = "default-"
  node_role_arn          = aws_iam_role.this["node"].arn
  subnet_ids             = var.subnet_ids
  instance_types         = ["m6i.large"]
  ami_type               = "AL2023_x86_64_STANDARD"
  version                = "1.33"
  release_version        = "1.33.5-20251103"
  labels                 = { tier = "general" }
  tags                   = merge(local.tags, { Name = "default" })

  launch_template {
    id      = aws_launch_template.default.id
    version = aws_launch_template.default.default_version
  }
  scaling_config {
    min_size     = 1
    max_size     = 3
    desired_size = 2
  }
  update_config {
    max_unavailable_percentage = 33
  }
}

output "cluster_name" { value = aws_eks_cluster.this.name }
output "cluster_version" { value = aws_eks_cluster.this.version }
output "cluster_endpoint" { value = aws_eks_cluster.this.endpoint }
output "cluster_certificate_authority_data" { value = aws_eks_cluster.this.certificate_authority[0].data }
output "cluster_service_cidr" { value = aws_eks_cluster.this.kubernetes_network_config[0].service_ipv4_cidr }
output "cluster_primary_security_group_id" { value = aws_eks_cluster.this.vpc_config[0].cluster_security_group_id }
output "oidc_provider_arn" { value = aws_iam_openid_connect_provider.this.arn }
